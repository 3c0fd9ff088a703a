//! The `ninefold` command: the window and the command line.

fn main() -> std::process::ExitCode {
    ninefold::run_command_line()
}
