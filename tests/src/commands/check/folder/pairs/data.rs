//! The role of one file: input, answer or neither.
//!
//! Its own words usually tell, but a namesake in the opposite folder overrules them.

use crate::commands::check::folder::words::{self, Correct, Role};
use std::path::Path;

/// A file that can be part of a case.
#[derive(Clone, Copy)]
pub struct Data<'a> {
    path: &'a Path,
    role: Option<Role>,
}

impl<'a> Data<'a> {
    /// A name may hold a word by chance, as `no_answer.txt` does. So a file's folder decides when a
    /// namesake lies in the opposite folder. To overrule an extension, that needs the same name.
    pub fn new(path: &'a Path, namesakes: &[&Path], correct: Correct) -> Option<Self> {
        let is_plain = words::role_of_extension(path).is_none();
        let mut telling =
            namesakes.iter().filter(|other| is_plain || other.file_name() == path.file_name());
        let folder = telling.find_map(|other| deciding_folder(path, other, correct));
        let role = words::role(folder.unwrap_or(path), correct);
        // Any file in `in/` is data, but `input_validators/` may hold anything.
        let is_data = folder.is_some_and(words::is_one_word) || words::is_named_as_data(path);
        is_data.then_some(Self { path, role })
    }

    pub fn path(&self) -> &'a Path {
        self.path
    }

    pub fn role(&self) -> Option<Role> {
        self.role
    }

    pub fn is_answer(&self) -> bool {
        self.role == Some(Role::Answer)
    }

    /// For a file that is in no pair. `in/no_answer.txt` is then an input, whatever its name says.
    pub fn may_be_input(&self) -> bool {
        let by_folder =
            self.path.parent().and_then(|folder| words::role(folder, Correct::IsPartOfName));
        [self.role, words::role_of_extension(self.path).or(by_folder)].contains(&Some(Role::Input))
    }
}

/// The name of the folder that gives a file its role, if the `other` file has the same place in the
/// opposite folder. So that is `in` for `in/large/1.txt`, beside `out/large/1.txt`.
pub fn deciding_folder<'a>(path: &'a Path, other: &Path, correct: Correct) -> Option<&'a Path> {
    let (ours, theirs) = (path.parent()?, other.parent()?);
    let mut differing = ours.iter().zip(theirs).filter(|(ours, theirs)| ours != theirs);
    let (our_folder, their_folder) = differing.next()?;
    let is_opposite =
        words::role(our_folder.as_ref(), correct)? != words::role(their_folder.as_ref(), correct)?;
    let is_same_place = differing.next().is_none() && ours.iter().count() == theirs.iter().count();
    (is_same_place && is_opposite).then_some(our_folder.as_ref())
}
