//! Why a place in a file is not run.

pub struct Unfit {
    pub reason: String,
    pub fault: Fault,
}

/// The later ones matter more to a user who wants to know what was not run.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fault {
    /// The whole file is one number, as an answer is.
    OneNumber,
    /// No header was found, but the file starts with a size, or its search ended early.
    Unrecognized,
    /// Nothing in the file looks like an input.
    NoHeader,
    /// Rows that no header counts.
    LooseRows,
    /// The reader took this many pieces, and refused one or met the end of the text.
    Unreadable { pieces_read: usize, has_ended: bool },
    /// It breaks a promise of the statement.
    RuledOut,
    /// The search ended here, but the file goes on.
    NotSearched,
}
