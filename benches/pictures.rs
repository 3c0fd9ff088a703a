//! Times the reading of 12-megapixel photos, beside the decoding of a JPEG alone.
//!
//! `cargo bench --no-default-features --features pictures,internals --bench pictures`

mod common;

use common::puzzles::INKALA;
use common::{time_to_stop, timed};
use image::ImageFormat;
use ninefold::internals::board::{Kind, Position, Puzzle, Size};
use ninefold::internals::cancel::Cancel;
use ninefold::internals::english::duration;
use ninefold::internals::generate::{Aim, Series};
use ninefold::internals::logic::Grade;
use ninefold::internals::picture::{self, drawn};
use std::hint::black_box;
use std::time::Duration;

const RUNS: usize = 9;

fn main() {
    let position = Position::new(Puzzle::classic(INKALA.parse::<ninefold::Grid>().unwrap().into()));
    let upright = photo(&position, 0.1);
    let decoding = median(|| drop(black_box(image::load_from_memory(&upright))));
    println!("{:<28}{:>10}", "decoding alone", duration(decoding));
    let report = |name: &str, position: &Position, angle| {
        let jpeg = photo(position, angle);
        let time = median(|| {
            let scans = picture::read_encoded(jpeg.clone(), &Cancel::default()).unwrap();
            assert_eq!(scans.puzzles[0].position, *position);
        });
        println!("{name:<28}{:>10}  {:.1}× decoding", duration(time), time.div_duration_f64(decoding));
    };
    report("an upright photo", &position, 0.1);
    report("a sideways photo", &position, 1.7);
    let plain = Kind::default();
    let kinds = [
        Kind { killer: true, ..plain },
        Kind { jigsaw: true, ..plain },
        Kind { diagonals: true, ..plain },
        Kind { size: Size::LARGEST, ..plain },
        Kind { size: Size::LARGEST, killer: true, ..plain },
    ];
    for kind in kinds {
        let series = Series { kind, aim: Aim::Grade(Grade::Easy), symmetry: None, seed: 1 };
        report(&kind.name(), &Position::new(series.puzzle(0, &Cancel::default()).unwrap()), 0.1);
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

fn photo(position: &Position, angle: f64) -> Vec<u8> {
    let page = drawn::page(std::slice::from_ref(position), 4e6);
    drawn::encoded(&drawn::photo(&page, 4032, 3024, angle), ImageFormat::Jpeg)
}

fn median(work: impl Fn()) -> Duration {
    let mut times = [(); RUNS].map(|()| timed(&work).1);
    times.sort();
    times[RUNS / 2]
}
