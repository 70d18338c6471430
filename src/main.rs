//! The `lodestone` command.

fn main() -> std::process::ExitCode {
    lodestone::cli::main()
}
