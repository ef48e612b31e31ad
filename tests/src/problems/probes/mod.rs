//! The *probes*: tiny inputs whose outputs identify the bug of a rejected solution.
//!
//! They are the edge cases and the lines of a text file, each with a K and a picture for
//! `Case::drawn`. The lines were selected from random grids, one at a time, to distinguish the
//! pairs of solvers that the earlier probes distinguish least often. The last lines add grids with
//! no route or, in 2178, grids of other sizes.

use super::Problem;
use crate::model::case::Case;

impl Problem {
    pub fn build_probes(&self) -> Vec<Case> {
        let selected = self.selected_probes.lines().filter_map(|line| {
            let (k, picture) = line.split_once(' ')?;
            Some((picture, k.parse().ok()?))
        });
        let pictures = self.edge_cases.iter().copied().chain(selected);
        pictures.map(|(picture, k)| Case::drawn(picture, k)).collect()
    }
}
