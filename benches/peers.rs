//! Times the program against other solvers, as whole processes on one thread.
//!
//! `cargo bench --bench peers -- FILE... [--peer 'COMMAND {}']...`
//!
//! A peer must prove uniqueness too. `{}` stands for a file with a puzzle to a line.

mod common;

use common::{arguments, puzzles_in, random_form};
use ninefold::{Grid, Verdict, solve_all};
use std::error::Error;
use std::process::{Command, Stdio};
use std::time::Instant;

/// Each set is filled up, or cut down, to about this many seconds of Ninefold's time.
const SECONDS: f64 = 0.3;
const ROUNDS: usize = 3;

fn main() -> Result<(), Box<dyn Error>> {
    let (mut files, mut peers, mut arguments) = (Vec::new(), Vec::new(), arguments().into_iter());
    while let Some(argument) = arguments.next() {
        if argument == "--peer" { peers.extend(arguments.next()) } else { files.push(argument) }
    }
    println!("Microseconds per puzzle: Ninefold, each peer, and the lead over the fastest peer.");
    let mut logs_of_leads = Vec::new();
    for file in &files {
        let forms = forms_of(&puzzles_in(file)?);
        let input = tempfile::NamedTempFile::new()?;
        std::fs::write(&input, forms.iter().map(|form| format!("{form}\n")).collect::<String>())?;
        // `solve` would also work out how far singles go on a puzzle without a solution.
        let is_proper = solve_all(&forms).iter().all(|verdict| matches!(verdict, Verdict::Unique(_)));
        let task = if is_proper { "solve --threads 1 {}" } else { "count --limit 2 --threads 1 {}" };
        let ours = [env!("CARGO_BIN_EXE_ninefold")].into_iter().chain(task.split(' ')).collect();
        let commands = [ours].into_iter().chain(peers.iter().map(|peer| peer.split_whitespace().collect()));
        let times = best_times(&Vec::from_iter(commands), &input.path().to_string_lossy())?;
        print!("{file}, {} puzzles:", forms.len());
        times.iter().for_each(|time| print!(" {:8.2}", time * 1e6 / forms.len() as f64));
        let lead = times[1..].iter().copied().reduce(f64::min).map(|fastest| fastest / times[0]);
        println!("{}", lead.map_or(String::new(), |lead| format!(" {lead:6.1}×")));
        logs_of_leads.extend(lead.map(f64::ln));
    }
    if !logs_of_leads.is_empty() {
        println!(
            "Geometric mean: {:.1}×",
            (logs_of_leads.iter().sum::<f64>() / logs_of_leads.len() as f64).exp()
        );
    }
    Ok(())
}

fn forms_of(puzzles: &[Grid]) -> Vec<Grid> {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut forms = |count| {
        Vec::from_iter((0..count).map(|_| random_form(&puzzles[rng.usize(..puzzles.len())], &mut rng)))
    };
    let (sample, start) = (forms(1000), Instant::now());
    solve_all(&sample);
    forms((1000.0 * SECONDS / start.elapsed().as_secs_f64()) as usize + 1)
}

/// The programs take turns, so that a slow spell of the machine falls on all of them.
fn best_times(commands: &[Vec<&str>], input: &str) -> Result<Vec<f64>, Box<dyn Error>> {
    let mut best = vec![f64::INFINITY; commands.len()];
    for (index, words) in (0..ROUNDS).flat_map(|_| commands.iter().enumerate()) {
        let (program, arguments) = words.split_first().ok_or("a peer needs a command")?;
        let (mut command, start) = (Command::new(program), Instant::now());
        command.args(arguments.iter().map(|word| word.replace("{}", input))).stdout(Stdio::null());
        if !command.status().map_err(|error| format!("{program}: {error}"))?.success() {
            return Err(format!("{program} failed").into());
        }
        best[index] = best[index].min(start.elapsed().as_secs_f64());
    }
    Ok(best)
}
