//! The rows of the table. In each list of times the submission's comes first.

/// The submission's time, then each other time with its ratio to that.
pub fn row(name: &str, answer: &str, times: &[f64]) -> String {
    let others = times[1..].iter().map(|time| format!("{time:>10.2}{:>7.2}x", time / times[0]));
    format!("{name:26}{answer:>8}{:>12.2}{}", times[0], others.collect::<String>())
}

/// A judge reports a program's slowest test, so that row comes first.
pub fn summary(times: &[Vec<f64>]) -> String {
    let columns = 0..times[0].len();
    let slowest = columns.clone().map(|at| times.iter().map(|row| row[at]).fold(0.0, f64::max));
    let [mut mean, mut worst] =
        ["geometric mean", "worst for the submission"].map(|name| format!("{name:46}"));
    for column in columns.skip(1) {
        let ratios = || times.iter().map(|row| row[column] / row[0]);
        let mean_logarithm = ratios().map(f64::ln).sum::<f64>() / times.len() as f64;
        mean += &format!("{:>17.2}x", mean_logarithm.exp());
        worst += &format!("{:>17.2}x", ratios().fold(f64::INFINITY, f64::min));
    }
    format!("{}\n{mean}\n{worst}\n\n", row("slowest", "", &slowest.collect::<Vec<_>>()))
}
