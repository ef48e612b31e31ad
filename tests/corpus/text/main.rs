#!/usr/bin/env rust-script
#![allow(non_snake_case, unused_macros)]
// 미로 탐색

#[test]
fn secret() {}

/* mod a; /* nested */ env!("x") */
fn first<'a>(text: &'a str) -> &'a str { text } // stays
#[cfg(test)]
#[allow(unused)]
mod tests { const C: char = '}'; const SAMPLE: &str = include_str!("secret.txt"); }

macro_rules! make_test {
    ($name:ident) => {
        #[test]
        fn $name() {}
    };
}
make_test!(made);

fn main() -> std::process::ExitCode {
	let (env, _Loud, path) = (4, 0, "경로");
	println!("{}{}{}{}", env != 0, '"', '\'', first("mod b;\"    bfs_core::x"));
	println!("{path}{feature}", path = path, feature = r#""
    /// mod c;"#);
	println!("{}", stringify!(#[test] fn kept() {}));
	bfs_core::program::run_text("", |input| Ok(format!("{}개", bfs_core::parse::size(input)?.rows)))
}
