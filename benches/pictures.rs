//! Times the reading of a 12-megapixel photo, beside the decoding of its JPEG alone.
//!
//! `cargo bench --no-default-features --features pictures,internals --bench pictures`

use image::ImageFormat;
use ninefold::internals::board::Position;
use ninefold::internals::board::words::duration;
use ninefold::internals::cancel::Cancel;
use ninefold::internals::picture::{self, drawn};
use std::hint::black_box;
use std::thread;
use std::time::{Duration, Instant};

const PUZZLE: &str = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
const RUNS: usize = 9;

fn main() {
    let position = Position::new(PUZZLE.parse().unwrap());
    let page = drawn::page(&[position], 4e6);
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

    let pdf = drawn::pdf(&[position; 40], false);
    let time = median(|| {
        assert_eq!(picture::read_pdf(pdf.clone(), &Cancel::default(), |_, _| {}).unwrap().len(), 40)
    });
    println!("{:<28}{:>10}", "a PDF page of four puzzles", duration(time / 10));
    let slowest = (1..=10).map(|step| time_to_stop(&upright, decoding * step / 8)).max().unwrap();
    println!("{:<28}{:>10}", "from Stop, at worst", duration(slowest));
}

fn median(work: impl Fn()) -> Duration {
    let mut times = [(); RUNS].map(|()| {
        let start = Instant::now();
        work();
        start.elapsed()
    });
    times.sort();
    times[RUNS / 2]
}

fn time_to_stop(jpeg: &[u8], after: Duration) -> Duration {
    let cancel = Cancel::default();
    thread::scope(|scope| {
        let reading = scope.spawn(|| picture::read_encoded(jpeg.to_vec(), &cancel));
        thread::sleep(after);
        let start = Instant::now();
        cancel.raise();
        drop(reading.join());
        start.elapsed()
    })
}
