//! With a problem: any text is searched for inputs, and the reference search gives their answers.
//!
//! Each step calls the next one, and then works on what comes back.
//!
//! 1. `by_reference` is the entry. It runs the inputs of each file, and `reasons` names the rest.
//! 2. `contents` turns the start of a file into text, and starts the search.
//! 3. `search` cuts each line with `piece`, and looks for headers. `rows` notices rows with none.
//! 4. `finding` tries four readings at a header. If none is legal, `unfit` holds the reason.
//! 5. `reading` hands some of the parts to the solvers' reader, and `apart` says which is in doubt.
//! 6. `header` makes a `part` of each row, and of the ends, on its own line and on those `below`.

mod apart;
mod below;
mod by_reference;
mod contents;
mod finding;
mod header;
mod part;
mod piece;
mod reading;
mod reasons;
mod rows;
mod search;
mod unfit;

pub use by_reference::check;
