//! The real binaries, on input as people bring it.

use crate::support::{assert_has, judge, solver, solver_path, stderr, stdout, PATIENCE};
use bfs_core::input::Input;
use judge::model::random::Random;
use judge::model::shapes::Shape;
use judge::problems::{Problem, MAZE, RUN, WALL_BREAK};
use std::io::{ErrorKind, Read, Write};
use std::process::{Child, Command, Output, Stdio};

const SAMPLES: [(&Problem, &str, &str); 3] = [
    (&MAZE, "3 4\n1011\n1010\n1111\n", "6\n"),
    (&WALL_BREAK, "3 4\n0100\n1110\n0010\n", "6\n"),
    (&RUN, "3 4 2\n....\n.##.\n..#.\n3 2 3 4\n", "5\n"),
];

fn forms(clean: &str) -> Vec<String> {
    let spaced = |gap: &str| -> String {
        let spread = |row: &str| row.chars().map(String::from).collect::<Vec<_>>().join(gap);
        clean
            .lines()
            .map(|line| if line.contains(' ') { line.into() } else { spread(line) } + "\n")
            .collect()
    };
    vec![
        clean.into(),
        clean.replace('\n', "\r\n"),
        clean.replace('\n', "\r"),
        clean.replacen('\n', "\r", 1).replacen('\n', "\r\n", 1),
        format!("\u{feff}{clean}"),
        clean.trim_end().into(),
        format!("{}\x1a", clean.trim_end()),
        format!("{clean}\x1a"),
        format!("\n \n{}", clean.replace('\n', "\n\n\t\r\n")),
        format!(" {}", clean.replace('\n', " \t\n\t ")),
        format!("\u{a0}{}", clean.replace(' ', "\u{a0}").replace('\n', "\u{202f}\n\u{a0}")),
        spaced(" "),
        spaced("\t"),
        spaced("\u{a0}"),
        spaced("\u{3000}"),
        format!("\u{200b}{}", clean.replace(' ', "\u{3000}").replace('\n', "\u{200b}\n")),
    ]
}

#[test]
fn every_form_gives_the_same_answer() {
    for (problem, clean, answer) in SAMPLES {
        for form in forms(clean) {
            solver(problem).write_stdin(form).assert().success().stdout(answer).stderr("");
        }
    }
}

/// Gives out a few bytes a read, and is interrupted by a signal before each.
struct Trickle<'a> {
    text: &'a [u8],
    bytes: usize,
    is_interrupted: bool,
}

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        self.is_interrupted = !self.is_interrupted;
        if self.is_interrupted {
            return Err(ErrorKind::Interrupted.into());
        }
        let most = self.bytes.min(buffer.len());
        self.text.read(&mut buffer[..most])
    }
}

#[test]
fn every_form_survives_being_split_anywhere() {
    for (problem, columns) in [(&MAZE, 64), (&RUN, 130), (&WALL_BREAK, 999)] {
        let case =
            problem.shaped(Shape::named("noise20").unwrap(), (40, columns), 3, &mut Random::new(1));
        for form in forms(&problem.text(&case)) {
            for bytes in [1, 2, 3, 7, 64, 100, usize::MAX] {
                let mut input =
                    Input::new(Trickle { text: form.as_bytes(), bytes, is_interrupted: false });
                assert_eq!(problem.read(&mut input).unwrap(), case);
                assert_eq!(input.leftover(), None);
            }
        }
    }
}

fn start(problem: &Problem) -> Child {
    let mut command = Command::new(solver_path(problem));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

/// Waits for the end while stdin stays open.
fn finish_without_end_of_input(mut child: Child) -> Output {
    let _still_open = child.stdin.take();
    let (sender, receiver) = std::sync::mpsc::channel();
    std::thread::spawn(move || sender.send(child.wait_with_output().unwrap()));
    receiver.recv_timeout(PATIENCE).expect("it waits for more input")
}

#[test]
fn a_slow_pipe_is_answered_without_end_of_input() {
    for (problem, clean, answer) in SAMPLES {
        for line_end in ["\n", "\r"] {
            let mut child = start(problem);
            for piece in format!("\u{feff}{}", clean.replace('\n', line_end)).as_bytes().chunks(2) {
                child.stdin.as_mut().unwrap().write_all(piece).unwrap();
                std::thread::sleep(std::time::Duration::from_millis(1));
            }
            let output = finish_without_end_of_input(child);
            assert_eq!((stdout(&output), stderr(&output)), (answer.into(), String::new()));
        }
    }
}

#[test]
fn a_wide_blank_ends_the_last_number_without_a_wait() {
    for blank in ["\u{a0}", "\u{3000}"] {
        let mut child = start(&RUN);
        write!(child.stdin.as_mut().unwrap(), "1 2 1\n..\n1 1 1 2{blank}").unwrap();
        assert_eq!(stdout(&finish_without_end_of_input(child)), "1\n");
    }
}

#[test]
fn an_endless_token_or_row_is_refused() {
    for (opening, byte) in [("", b'9'), ("", b'0'), ("", b'x'), ("2 2\n", b'0'), ("2 2\n0", b'x')] {
        let mut child = start(&WALL_BREAK);
        let stdin = child.stdin.as_mut().unwrap();
        stdin.write_all(opening.as_bytes()).unwrap();
        assert!((0..10_000).any(|_| stdin.write_all(&[byte; 4096]).is_err()), "it keeps reading");
        let output = finish_without_end_of_input(child);
        assert_eq!(output.status.code(), Some(1));
        assert!(stderr(&output).len() < 150);
    }
}

#[test]
fn left_over_text_gets_one_warning() {
    for (problem, clean, answer) in SAMPLES {
        let warning = format!(
            "warning: line {}: ignored left-over text at \"Output\"\n",
            clean.lines().count() + 2
        );
        let text = format!("{clean}\nOutput\n6\n");
        solver(problem).write_stdin(text).assert().success().stdout(answer).stderr(warning);
    }
}

#[test]
fn an_extra_row_is_noticed_at_any_offset() {
    let ends = (1..=36).flat_map(|pages| pages * 4096 - 4..pages * 4096 + 4);
    for (end, gap) in ends.flat_map(|end| ["", "\u{3000}"].map(|gap| (end, gap))) {
        let text = format!("{}1 2\n00\n{gap}00\n", " ".repeat(end - 7));
        let mut input = Input::new(text.as_bytes());
        WALL_BREAK.read(&mut input).unwrap();
        assert_eq!(input.leftover().unwrap(), "line 3: ignored left-over text at \"00\"");
    }
}

#[test]
fn an_open_pipe_is_not_waited_on_at_any_length() {
    for length in [4096, 32_768, 65_536, 131_072] {
        let mut child = start(&WALL_BREAK);
        let text = " ".repeat(length - 7) + "1 2\n00\n";
        child.stdin.as_mut().unwrap().write_all(text.as_bytes()).unwrap();
        assert_eq!(stdout(&finish_without_end_of_input(child)), "2\n");
    }
}

#[test]
fn half_a_blank_is_no_left_over_text() {
    let leftover = |rest: &[u8]| {
        let text = [b"7 ", rest].concat();
        let mut input = Input::new(&text[..]);
        input.number("N", 7..=7).unwrap();
        input.leftover()
    };
    assert_eq!(leftover(b"\xe3\x80"), None);
    assert!(leftover(b"\xe3\x81").is_some());
}

/// Most of these are made only of bytes that the wide blanks have too.
#[test]
fn no_other_character_passes_for_a_blank() {
    let size = bfs_core::grid::Size { rows: 1, columns: 3 };
    for character in "\u{2212}\u{af}\u{bb}\u{bf}\u{2020}\u{203b}\u{300b}\u{3020}\u{fec0}".chars() {
        for text in
            [format!("1 {character}1 0"), format!("1 1{character} 0"), format!("1 {character} 1 0")]
        {
            let input = || Input::new(text.as_bytes());
            let legend = bfs_core::parse::Legend { open: b'0', wall: b'1' };
            let mut numbers = input();
            for error in [
                bfs_core::table::numbers(&mut input(), size, -1..=1).err(),
                bfs_core::parse::grid(&mut input(), size, legend).err(),
                (0..3).find_map(|_| numbers.number("N", 0..=1).err()),
            ] {
                assert_has(
                    &error.expect(&text).to_string(),
                    &[&character.escape_debug().to_string()],
                );
            }
        }
    }
}

#[test]
fn a_number_that_is_refused_can_be_read_again() {
    let mut input = Input::new("12\u{a0}3".as_bytes());
    assert!(input.number("N", 1..=9).is_err());
    assert_eq!([0; 2].map(|_| input.number("N", 1..=99).unwrap()), [12, 3]);
}

#[test]
fn a_failed_read_is_an_error_and_not_the_end() {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> std::io::Result<usize> {
            Err(ErrorKind::ConnectionReset.into())
        }
    }
    for opening in ["", "1", "1 2\n0", "1 2\n0x"] {
        let error = WALL_BREAK.read(&mut Input::new(opening.as_bytes().chain(Broken))).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::ConnectionReset);
    }
}

#[test]
fn bad_input_gets_one_line_and_show_gives_the_same() {
    let utf16 = |bom: &[u8], order: fn(u16) -> [u8; 2]| {
        [bom.to_vec(), "1 1\r\n0\r\n".encode_utf16().flat_map(order).collect()].concat()
    };
    let wide = format!("1 200\n{}2{}\n", "0".repeat(130), "0".repeat(69));
    let long = format!("1 100\n0 {}\n", "0".repeat(200));
    let cases: &[(&Problem, &[u8], usize, &str)] = &[
        (&MAZE, b"", 1, "the number of rows (1 to 1000000), found the end of the input"),
        (&MAZE, b"2", 1, "the number of columns (1 to 1000000), found the end of the input"),
        (&MAZE, b"2 2\n11\n", 3, "row 2, found the end of the input in column 1"),
        (&MAZE, b"2 2\r\n11\r\n\r\n1", 4, "row 2, found the end of the input in column 2"),
        (&MAZE, b"2 2\r1\r111\r", 2, "row 1, found the end of the line in column 2"),
        (&MAZE, b"2 2\n111\n1\n", 2, "row 1, found \"1\" in column 3"),
        (&MAZE, b"2 2\n11\n1 1 1\n", 3, "row 2, found \"1\" in column 3"),
        (&MAZE, b"2 2\n11\n1\x1b\n", 3, "row 2, found \"\\u{1b}\" in column 2"),
        (&MAZE, b"2 2\n1\xc2\n11\n", 2, "found \"\u{fffd}\" in column 2"),
        (&MAZE, "2 2\n1\u{3001}\n11\n".as_bytes(), 2, "found \"\u{3001}\" in column 2"),
        (&MAZE, b"1 3\n.", 2, "3 of '1' (open) or '0' (wall) in row 1, found \".\" in column 1"),
        (&MAZE, b"Sample 1\n2 2\n11\n11\n", 1, "rows (1 to 1000000), found \"Sample\""),
        (&MAZE, b"-2 2\n", 1, "rows (1 to 1000000), found \"-2\""),
        (&MAZE, b"2 0\n", 1, "columns (1 to 1000000), found \"0\""),
        (&MAZE, b"18446744073709551618 2\n11\n11\n", 1, "found \"18446744073709551618\""),
        (&MAZE, b"1000001 1\n", 1, "(1 to 1000000), found \"1000001\""),
        (&MAZE, b"10001 10000\n", 1, "1 to 100000000 cells, found 10001 x 10000"),
        (&MAZE, b"10000 10000\n", 2, "row 1, found the end of the input in column 1"),
        (&MAZE, b"2 2\n00\n00\n", 2, "the start to be open ('1'), found a wall"),
        (&WALL_BREAK, b"2 2\n00\n\n01\n", 4, "the goal to be open ('0'), found a wall"),
        (&WALL_BREAK, b"2 1 1\n0\n0\n", 1, "the end of the header, found \"1\""),
        (&WALL_BREAK, b"1\n2 4\n", 2, "found \"4\"; if line 1 is a count of cases, remove it"),
        (&RUN, b"\n1\n2 4 3\n", 3, "found \"3\"; if line 2 is a count of cases, remove it"),
        (&WALL_BREAK, long.as_bytes(), 2, "...\" in column 101"),
        (&WALL_BREAK, wide.as_bytes(), 2, "found \"200000000000000000000000...\" in column 131"),
        (&WALL_BREAK, &utf16(b"\xff\xfe", u16::to_le_bytes), 1, "looks like UTF-16"),
        (&WALL_BREAK, &utf16(b"\xfe\xff", u16::to_be_bytes), 1, "looks like UTF-16"),
        (&WALL_BREAK, &utf16(b"", u16::to_le_bytes), 1, "looks like UTF-16"),
        (&RUN, b"1 2 0\n", 1, "K (1 to 1000000000), found \"0\""),
        (&RUN, b"1 2 1000000001\n", 1, "K (1 to 1000000000), found \"1000000001\""),
        (&RUN, b"1 2 1\n..\n1 1 1", 3, "the goal's column (1 to 2), found the end of the input"),
        (&RUN, b"1 2 1\n..\n2 1 1 1\n", 3, "the start's row (1 to 1), found \"2\""),
        (&RUN, b"1 2 1\n..\n1 1 1 3\n", 3, "the goal's column (1 to 2), found \"3\""),
        (&RUN, b"1 2 1\n.#\n1 1 1 2\n", 3, "the goal to be open ('.'), found a wall"),
    ];
    for &(problem, text, line, cause) in cases {
        let refusal = solver(problem).write_stdin(text).assert().code(1).stdout("");
        let message = stderr(refusal.get_output());
        assert_has(&message, &[&format!("error: line {line}: expected "), &format!("{cause}\n")]);
        assert_eq!(message.lines().count(), 1);
        let mut show = judge(&format!("show {}", problem.number));
        show.write_stdin(text).assert().code(1).stdout("").stderr(message);
    }
}

#[test]
fn the_ends_of_the_answers_range() {
    let snake =
        WALL_BREAK.shaped(Shape::named("snake").unwrap(), (1000, 1000), 1, &mut Random::new(1));
    for (problem, text, answer) in [
        (&WALL_BREAK, "1 1\n0\n", "1\n"),
        (&WALL_BREAK, "1 4\n0110\n", "-1\n"),
        (&WALL_BREAK, &WALL_BREAK.text(&snake), "333667\n"),
        (&MAZE, "2 2\n10\n01\n", "-1\n"),
        (&RUN, "1 1 1\n.\n1 1 1 1\n", "0\n"),
        (&RUN, "1 2 1000000000\n..\n1 2 1 2\n", "0\n"),
    ] {
        solver(problem).write_stdin(text).assert().success().stdout(answer).stderr("");
    }
}

#[test]
fn help_is_printed_and_other_arguments_are_ignored() {
    for (problem, clean, answer) in SAMPLES {
        let help = solver(problem).arg("--help").assert().success().stderr("");
        assert_has(&stdout(help.get_output()), &["Reads N M", "is a wall"]);
        solver(problem)
            .args(["-x", "ONLINE_JUDGE"])
            .write_stdin(clean)
            .assert()
            .success()
            .stdout(answer);
    }
}

#[test]
fn a_closed_stdout_is_no_panic() {
    let (problem, clean, _) = SAMPLES[0];
    let mut child = start(problem);
    drop(child.stdout.take());
    child.stdin.as_mut().unwrap().write_all(clean.as_bytes()).unwrap();
    let output = finish_without_end_of_input(child);
    // It is 0 if a process that another test is starting still holds the pipe.
    assert!(matches!(output.status.code(), Some(0 | 1)), "{}", stderr(&output));
}
