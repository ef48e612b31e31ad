//! One test binary, so that the solvers are built once and everything is linked once.

#[cfg(unix)]
mod advice;
#[allow(dead_code)]
#[clippy::msrv = "1.63"]
mod bare;
mod bundle;
mod capacity;
mod check;
#[cfg(unix)]
mod diagnosis;
mod docs;
mod examples;
mod folder;
mod input;
mod language;
mod lesson;
mod library;
mod limits;
mod mistakes;
mod plain;
mod project;
mod searches;
mod show;
mod support;
mod tool;
