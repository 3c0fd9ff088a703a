//! How many pictures are read right.
//!
//! `cargo bench --bench scans -- PICTURE...`
//!
//! Beside each picture is a `.dat` file of the same name, with its clues in any form that Ninefold reads.

mod common;

use common::{arguments, puzzles_in};
use std::error::Error;
use std::path::Path;

fn main() -> Result<(), Box<dyn Error>> {
    let pictures = arguments();
    let [mut right, mut doubted, mut unnoticed, mut refused] = [0; 4];
    for picture in &pictures {
        let expected = puzzles_in(&Path::new(picture).with_extension("dat").to_string_lossy())?[0];
        let (count, verdict) =
            match ninefold::read_file(picture).and_then(|contents| contents.items()[0].clone()) {
                Ok(puzzle) if puzzle.clues() == expected => (&mut right, None),
                Ok(puzzle) if puzzle.unsure().is_empty() => {
                    (&mut unnoticed, Some("wrong, without a doubt".to_owned()))
                }
                Ok(_) => (&mut doubted, Some("wrong, with a doubt".to_owned())),
                Err(error) => (&mut refused, Some(error.to_string())),
            };
        *count += 1;
        verdict.iter().for_each(|verdict| println!("{picture}: {verdict}"));
    }
    println!(
        "Of {}: {right} right, {doubted} wrong with a doubt, {unnoticed} wrong without, {refused} refused",
        pictures.len()
    );
    Ok(())
}
