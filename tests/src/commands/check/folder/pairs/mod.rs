//! With no problem: the names of the files tell which answer belongs to which input.
//!
//! 1. `layout` groups a folder's files by name, and leads them through the next two steps.
//! 2. `correct` decides what that word means in a group. `pairing` then gives each input the files
//!    that might answer it, by the role that `data` finds for each file.
//! 3. `unpaired` refuses the folder if an answer seems lost, and `answer` chooses among several.
//! 4. `by_answer_files` runs the pairs, and `left_out` names the other files.

mod answer;
mod by_answer_files;
mod correct;
mod data;
mod layout;
mod left_out;
mod pairing;
mod unpaired;

pub use by_answer_files::check;
pub use layout::has_a_case;
