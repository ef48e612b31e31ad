//! No solution can beat a program that only reads its input: the floor of `cargo judge bench`.

use std::io::{stdin, Read, Result};

fn main() -> Result<()> {
    let mut buffer = vec![0; 1 << 15];
    let mut bytes = 0;
    while let read @ 1.. = stdin().read(&mut buffer)? {
        bytes += read;
    }
    println!("{bytes}");
    Ok(())
}
