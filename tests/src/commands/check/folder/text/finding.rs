//! What one place in a file holds: a legal input, or the reason why it is not run.
//!
//! A note may look like a row, so one place may be read in several ways. The reference search can
//! judge any legal grid, even one that nobody meant. So four ways are tried, and each legal result
//! is run. The grid that was meant may still not be among them.

use super::header::Header;
use super::reading::{Reading, Way};
use super::unfit::{Fault, Unfit};
use crate::model::case::Case;

/// The way that takes the fewest parts is the likeliest, so it comes first.
const WAYS: [Way; 4] = [
    Way { takes_shared: false, takes_marked: false },
    Way { takes_shared: false, takes_marked: true },
    Way { takes_shared: true, takes_marked: false },
    Way { takes_shared: true, takes_marked: true },
];

pub struct Finding {
    /// Where it starts.
    pub line: usize,
    pub input: Result<Legal, Unfit>,
}

#[derive(Default)]
pub struct Legal {
    /// Its different readings. There is at least one.
    pub cases: Vec<Case>,
    /// What they may have misread.
    pub doubts: Vec<String>,
}

/// The lines on which the readings of one input stop.
#[derive(Clone, Copy, Default)]
pub struct LastLines {
    /// Only the lines up to this one are surely part of the input.
    pub nearest: usize,
    pub furthest: usize,
}

impl Finding {
    pub fn unfit(line: usize, fault: Fault, reason: String) -> Self {
        Self { line, input: Err(Unfit { reason, fault }) }
    }

    /// Tries the reader. Also says where it stopped, unless it met a typo.
    pub fn at(header: &Header) -> (Self, Option<LastLines>) {
        // A reason comes from all the lines, which are read as a string if the input starts as one.
        let telling = Way { takes_shared: header.beside().next().is_some(), takes_marked: true };
        let (mut legal, mut last, mut refusal) = (Legal::default(), None, None);
        let mut nearest = usize::MAX;
        for way in WAYS {
            let Reading { case, doubt, last_line } = Reading::of(header, way);
            nearest = nearest.min(last_line.unwrap_or(nearest));
            match case {
                Ok(case) if !legal.cases.contains(&case) => {
                    legal.cases.push(case);
                    legal.doubts.extend(doubt.filter(|doubt| !legal.doubts.contains(doubt)));
                    last = last.max(last_line);
                }
                Err(unfit) if way == telling => refusal = Some((Err(unfit), last_line)),
                _ => {}
            }
            // The first way left nothing out, so the others would read the same again.
            if way == WAYS[0] && !legal.cases.is_empty() && legal.doubts.is_empty() {
                break;
            }
        }
        let (input, last) = refusal.filter(|_| legal.cases.is_empty()).unwrap_or((Ok(legal), last));
        (Self { line: header.line, input }, last.map(|furthest| LastLines { nearest, furthest }))
    }

    pub fn fault(&self) -> Option<Fault> {
        self.input.as_ref().err().map(|unfit| unfit.fault)
    }
}
