fn main() -> std::process::ExitCode {
    outcast::main()
}
