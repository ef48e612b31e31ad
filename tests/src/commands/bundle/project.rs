//! Where a Cargo project's `bfs_core` comes from.
//!
//! A manifest can name it in many ways: as any kind of dependency, under another package's name, or
//! through its workspace. Only Cargo knows them all, so `cargo metadata` is asked.

use super::json::Json;
use crate::Result;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

const MEMBERS_ONLY: &[&str] = &["--no-deps"];

/// The folder of the core's source, if the project or its workspace names the core.
pub fn core_of(project: &Path) -> Result<Option<PathBuf>> {
    let members = metadata(project, MEMBERS_ONLY)?;
    let own = package_at(&members, project).unwrap_or(&Json::Other);
    let named = own["dependencies"].items().find(|dependency| {
        is_core(&dependency[if dependency["rename"].text().is_some() { "rename" } else { "name" }])
    });
    // Listing all dependencies may download them, so a core on this machine is looked for first.
    let nearby = match named {
        Some(dependency) => dependency["path"].text().and_then(|path| source_at(Path::new(path))),
        None => any_core(&members),
    };
    if nearby.is_some() {
        return Ok(nearby);
    }
    let all = metadata(project, &[])?;
    let node = all["resolve"]["nodes"].items().find(|node| node["id"].text() == own["id"].text());
    let edge = node.and_then(|node| node["deps"].items().find(|edge| is_core(&edge["name"])));
    let used = edge.and_then(|edge| {
        all["packages"].items().find(|package| package["id"].text() == edge["pkg"].text())
    });
    match used.and_then(library).map(source_folder) {
        None if named.is_some() => Err(format!(
            "{} names bfs-core, but Cargo does not build it as that library; is it optional?",
            project.join("Cargo.toml").display()
        )),
        None => Ok(any_core(&all)),
        Some(folder) => Ok(folder),
    }
}

fn is_core(name: &Json) -> bool {
    matches!(name.text(), Some("bfs-core" | "bfs_core"))
}

fn metadata(project: &Path, flags: &[&str]) -> Result<Json> {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args(["metadata", "--quiet", "--color=never", "--format-version=1"]).args(flags);
    let output = cargo.current_dir(project).output();
    let output = output.map_err(|error| format!("cannot start cargo: {error}"))?;
    Json::take(&mut &*String::from_utf8_lossy(&output.stdout)).ok_or_else(|| {
        let complaint = String::from_utf8_lossy(&output.stderr);
        let reason = complaint.trim().trim_start_matches("error: ");
        format!("cargo cannot say which bfs-core {} uses: {reason}", project.display())
    })
}

/// The source of the library whose manifest is in this folder.
fn source_at(folder: &Path) -> Option<PathBuf> {
    source_folder(library(package_at(&metadata(folder, MEMBERS_ONLY).ok()?, folder)?)?)
}

/// The source of any listed library that calls itself the core.
fn any_core(metadata: &Json) -> Option<PathBuf> {
    let mut libraries = metadata["packages"].items().filter_map(library);
    source_folder(libraries.find(|target| is_core(&target["name"]))?)
}

fn package_at<'a>(metadata: &'a Json, folder: &Path) -> Option<&'a Json> {
    let manifest = fs::canonicalize(folder.join("Cargo.toml")).ok()?;
    let is_it = |path: &str| fs::canonicalize(path).is_ok_and(|path| path == manifest);
    metadata["packages"].items().find(|package| package["manifest_path"].text().is_some_and(is_it))
}

fn library(package: &Json) -> Option<&Json> {
    let is_library = |kind: &Json| kind.text().is_some_and(|kind| kind.ends_with("lib"));
    package["targets"].items().find(|target| target["kind"].items().any(is_library))
}

fn source_folder(library: &Json) -> Option<PathBuf> {
    Path::new(library["src_path"].text()?).parent().map(PathBuf::from)
}
