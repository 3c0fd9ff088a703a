//! Times the reading of a 12-megapixel photo, beside the decoding of its JPEG alone.
//!
//! `cargo bench --no-default-features --features pictures,internals --bench pictures`

mod common;

use common::puzzles::INKALA;
use common::{time_to_stop, timed};
use image::ImageFormat;
use ninefold::internals::board::{Position, Puzzle};
use ninefold::internals::cancel::Cancel;
use ninefold::internals::english::duration;
use ninefold::internals::picture::{self, drawn};
use std::hint::black_box;
use std::time::Duration;

const RUNS: usize = 9;

fn main() {
    let position = Position::new(Puzzle::classic(INKALA.parse::<ninefold::Grid>().unwrap().into()));
    let page = drawn::page(std::slice::from_ref(&position), 4e6);
    let photo = |angle| drawn::encoded(&drawn::photo(&page, 4032, 3024, angle), ImageFormat::Jpeg);
    let (upright, sideways) = (photo(0.1), photo(1.7));
    let read = |jpeg: &[u8]| {
        let scans = picture::read_encoded(jpeg.to_vec(), &Cancel::default()).unwrap();
        assert_eq!(scans[0].position, position);
    };
    let decoding = median(|| drop(black_box(image::load_from_memory(&upright))));
    println!("{:<28}{:>10}", "decoding alone", duration(decoding));
    for (name, jpeg) in [("an upright photo", &upright), ("a sideways photo", &sideways)] {
        let time = median(|| read(jpeg));
        println!("{name:<28}{:>10}  {:.1}× decoding", duration(time), time.div_duration_f64(decoding));
    }
    if let Ok(status) = std::fs::read_to_string("/proc/self/status") {
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap_or_default();
        println!("{:<28}{:>10}", "peak memory of this process", peak.trim());
    }

    let pdf = drawn::pdf(&vec![position; 40], false);
    let time = median(|| {
        assert_eq!(picture::read_pdf(pdf.clone(), &Cancel::default(), |_, _| {}).unwrap().len(), 40)
    });
    println!("{:<28}{:>10}", "a PDF page of four puzzles", duration(time / 10));
    let stop =
        |step| time_to_stop(decoding * step / 8, |cancel| picture::read_encoded(upright.clone(), cancel));
    let slowest = (1..=10).map(stop).max().unwrap();
    println!("{:<28}{:>10}", "from Stop, at worst", duration(slowest));
}

fn median(work: impl Fn()) -> Duration {
    let mut times = [(); RUNS].map(|()| timed(&work).1);
    times.sort();
    times[RUNS / 2]
}
