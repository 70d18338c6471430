//! The plain model as a judge submission. The benchmark compiles this with `rustc` alone.

#[allow(dead_code)]
#[path = "../../tests/all/model/mod.rs"]
mod model;

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    println!("{}", model::judge::answer(&input));
}
