//! `check --cases`, in the same two halves as `src/commands/check/folder`.

pub mod helpers;

/// With no PROBLEM, the names of the files tell which answer belongs to which input.
mod pairs {
    mod judging;
    mod pairing;
}

/// With a PROBLEM, any text is searched for inputs.
mod text {
    mod contents;
    mod incomplete;
    mod readings;
    mod search;
}
