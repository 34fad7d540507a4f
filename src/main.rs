fn main() -> std::process::ExitCode {
    bestiary::main(bestiary::Vocabulary::default())
}
