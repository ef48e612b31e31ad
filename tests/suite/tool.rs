//! The rest of `cargo judge`: help, wrong calls, `gen` and `bench`.

use crate::support::{assert_has, judge, solver, solver_path, stderr, stdout};
use judge::commands::bench::rows::{row, summary};
use judge::host::workspace::Scratch;
use judge::model::random::Random;
use judge::model::reference::UNREACHED;
use judge::model::shapes::{Shape, SHAPES};
use judge::problems::{MAZE, PROBLEMS, RUN, WALL_BREAK};

fn printed(call: &str) -> String {
    stdout(judge(call).assert().success().stderr("").get_output())
}

#[test]
fn help_lists_the_commands() {
    for call in ["", "--help", "check --help"] {
        assert_has(
            &printed(call),
            &["judge check", "judge show", "judge gen", "judge bench", "judge bundle"],
        );
    }
}

#[test]
fn the_version_is_printed() {
    assert_eq!(printed("--version"), "judge 0.2.0\n");
    assert_has(&printed("--help"), &["judge --version"]);
}

#[test]
fn a_wrong_call_names_the_right_ones() {
    for (call, hint) in [
        ("chek", "check, show"),
        ("show", "2178 (p2178-maze)"),
        ("show 1000", "2206 (p2206-wall-break)"),
        ("show 2178 --distance", "--distances"),
        ("gen 2178 labyrinth", "snake-upright"),
        ("gen 2178 maze --size 0x5", "NxM"),
        ("gen 2178 maze --size 1000000x1000000", "NxM"),
        ("gen 2178 maze --k 3", "only 16930"),
        ("gen 16930 maze --k 0", "from 1 to"),
        ("gen 16930 maze --seed", "needs a value"),
        ("check 2178", "after --"),
        ("check 2178 --sed 1 ./a.out", "-- COMMAND"),
        ("check 2178 --time-limit NaN -- x", "from 0.001"),
        ("check 2178 -- ./no-such-program", "cannot start"),
        (&format!("check 2178 -- {}main", "folder/".repeat(20)), "/main\": "),
        ("check -- x", "give --cases DIR"),
        ("check 7576 -- x", "leave out PROBLEM and give --cases DIR"),
        ("check 7576 --cases . -- x", "leave out PROBLEM"),
        ("check 2178 --language cobol -- x", "python, python3, pypy"),
        ("check 2178 --memory-limit 0 -- x", "from 1 to"),
        ("bench --against x --against y", "name a problem"),
        ("check 2178 --cases bad.txt --cases good.txt -- x", "--cases is given twice"),
        ("gen 2178 maze --seed=1 --seed 2", "--seed is given twice"),
        ("bench --runs 1 --runs 2", "--runs is given twice"),
    ] {
        assert_has(&stderr(judge(call).assert().code(2).stdout("").get_output()), &[hint]);
    }
}

#[test]
fn a_file_that_cannot_start_gets_advice() {
    let folder = Scratch::new().unwrap();
    for (file, call, advice) in [
        ("main.py", "check 2178 -- main.py", "use `python3 main.py`"),
        (
            "main.cpp",
            "check 2178 -- ./main.cpp",
            "`g++ -O2 -DONLINE_JUDGE -DBOJ -o main ./main.cpp`, and use `./main`",
        ),
        ("main.c", "check 2178 -- main.c", "`gcc -O2 -DONLINE_JUDGE -DBOJ -o main main.c`"),
        ("Main.java", "check 2178 -- Main.java", "`javac -d . Main.java`, and use `java Main`"),
        ("main.exe", "check 2178 -- main.exe", "use `./main.exe`"),
        #[cfg(unix)]
        ("a.out", "check 2178 -- a.out", "use `./a.out`"),
    ] {
        folder.write(file, "").unwrap();
        assert_has(
            &stderr(judge(call).current_dir(&folder.0).assert().code(2).get_output()),
            &[advice],
        );
    }
}

#[test]
fn a_command_in_quotes_gets_advice() {
    let folder = Scratch::new().unwrap();
    folder.write("my main.py", "").unwrap();
    for (program, is_advised) in
        [("python3 main.py", true), ("./my main.py", false), ("./no-such-program", false)]
    {
        let refusal = judge("check 2178 --").arg(program).current_dir(&folder.0).assert().code(2);
        assert_eq!(stderr(refusal.get_output()).contains("leave out the quotes"), is_advised);
    }
}

#[test]
fn a_rival_that_cannot_start_gets_advice() {
    let refusal = judge("bench 2178 --size 2x2 --against Cargo.toml").assert().code(2);
    assert_has(&stderr(refusal.get_output()), &["use `./Cargo.toml`"]);
}

#[test]
fn what_needs_the_clone_is_refused_outside_one() {
    let folder = Scratch::new().unwrap();
    for call in ["bundle", "bench", "bench 2178 --runs 1"] {
        let refusal = judge(call).current_dir(&folder.0).assert().code(2).stdout("");
        assert_has(&stderr(refusal.get_output()), &["run it in a clone"]);
    }
}

#[test]
fn gen_follows_its_seed() {
    let maze = |seed| printed(&format!("gen 16930 maze --size 9x30 --k 4 --seed={seed}"));
    assert!(maze(7).starts_with("9 30 4\n"));
    assert_eq!(maze(7), maze(7));
    assert_ne!(maze(7), maze(8));
}

/// FNV-1a, since the standard hasher may change between releases of Rust.
fn fingerprint(text: &str) -> u64 {
    let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    text.bytes().fold(0xcbf2_9ce4_8422_2325, mix)
}

/// Users keep seeds in place of files, so these must never change.
#[test]
fn gen_prints_what_it_always_has() {
    let released = [
        ("empty", 0x00d6_ce94_48bc_3131),
        ("sealed", 0x2d78_757a_ce7f_18c1),
        ("noise20", 0xfbce_c2c2_f035_33a8),
        ("noise38", 0xbc8b_4884_32b3_1188),
        ("scattered", 0x4b57_d1b4_7a39_55cf),
        ("rooms", 0x8654_b222_7c2f_9d62),
        ("small-rooms", 0xa39b_ac10_f14e_3af6),
        ("maze", 0xb4a5_3d7a_7836_014c),
        ("loops", 0x047c_c0a7_5a52_c436),
        ("snake", 0xf6c6_38a0_5132_120d),
        ("snake-upright", 0x4783_db4d_77ec_0921),
        ("spiral", 0xdc98_19bf_2b43_56ef),
        ("diagonal", 0xbead_b822_6a5d_c789),
        ("antidiagonal", 0x3d5b_db41_b0e3_96f0),
        ("antidiagonal-thin", 0xc9c5_11bc_1367_e43d),
        ("back-door", 0xf825_c629_0b8a_3215),
        ("back-door-twice", 0xe7d1_3e6f_9a4c_b933),
        ("tree", 0x8cb9_e558_9e65_62e2),
        ("dug", 0xfd18_6b32_b7d7_f6fe),
        ("two-stairs", 0x8d66_c91a_fa80_6490),
    ];
    assert_eq!(released.map(|(shape, _)| shape), SHAPES.map(|shape| shape.name));
    for (shape, expected) in released {
        let calls = ["2178", "16930", "2206"].into_iter().flat_map(|problem| {
            ["", "--size 37x70 --seed 7"].map(|flags| format!("gen {problem} {shape} {flags}"))
        });
        let inputs: String = calls.map(|call| printed(&call)).collect();
        assert_eq!(fingerprint(&inputs), expected, "{shape}");
    }
}

#[test]
fn every_shape_comes_in_any_size() {
    for (shape, size) in
        SHAPES.iter().flat_map(|shape| ["1x1", "1x9", "9x1", "26x51"].map(|size| (shape, size)))
    {
        for problem in PROBLEMS {
            let input = printed(&format!("gen {} {} --size {size}", problem.number, shape.name));
            let mut solve = judge(&format!("solve {}", problem.number));
            let answer = stdout(solve.write_stdin(input.clone()).assert().success().get_output());
            solver(problem).write_stdin(input).assert().success().stdout(answer);
        }
    }
}

#[test]
fn the_slowest_shapes_are_searched_whole_and_have_no_route() {
    for name in ["dug", "two-stairs"] {
        for size in [(20, 20), (41, 70), (90, 33)] {
            let case = RUN.shaped(Shape::named(name).unwrap(), size, 1, &mut Random::new(1));
            let seconds = RUN.distances(&case).remove(0);
            let open = Vec::from_iter(case.open.cells().filter(|&cell| case.open[cell]));
            let unreached = open.iter().filter(|&&cell| seconds[cell] == UNREACHED);
            assert_eq!(Vec::from_iter(unreached), [&case.goal], "{name} {size:?}");
            assert!(3 * open.len() > case.open.area(), "{name} {size:?}");
            assert_eq!(WALL_BREAK.answer(&case), -1, "{name} {size:?}");
        }
    }
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn bench_compares_answers() {
    let bench = || judge("bench 2178 --size 9x9 --runs 1 --against");
    let agreed = bench().arg(solver_path(&MAZE)).assert().success();
    assert_has(
        &stdout(agreed.get_output()),
        &[
            "of 1 run,",
            "floor",
            "plain",
            "reference",
            "rival 1",
            "spiral",
            "slowest",
            "geometric mean",
        ],
    );
    let differed = bench().arg(format!("{} --version", env!("CARGO"))).assert().code(1);
    assert_has(&stdout(differed.get_output()), &["rival 1 ANSWERS \"cargo"]);
}

fn words(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn a_ratio_above_one_means_that_the_submission_is_faster() {
    assert_eq!(words(&row("maze", "7", &[2.0, 1.0, 6.0])), "maze 7 2.00 1.00 0.50x 6.00 3.00x");
}

#[test]
fn each_program_has_its_own_slowest_shape() {
    assert_eq!(
        words(&summary(&[vec![1.0, 16.0], vec![8.0, 2.0]])),
        "slowest 8.00 16.00 2.00x geometric mean 2.00x worst for the submission 0.25x"
    );
}
