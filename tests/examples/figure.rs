//! Draws the README's figure from the reference search's distances:
//! `cargo run --example figure > docs/levels.svg`.

use judge::model::case::{Case, Cell};
use judge::model::reference::UNREACHED;
use judge::model::{random::Random, shapes::noise};
use judge::problems::MAZE;

const SIDE: usize = 32;
const CELL_PIXELS: usize = 11;
const PANEL_PIXELS: usize = SIDE * CELL_PIXELS;
const GAP_PIXELS: usize = 32;
const CAPTION_PIXELS: usize = 32;
/// Middle tones, which stand out from a light page and from a dark one. They repeat in turn.
const LEVEL_COLOURS: [&str; 6] = ["#3d8fd6", "#e69f00", "#1fa67a", "#d977b0", "#7fcdf2", "#e0602c"];
const GREY: &str = "#7d7d7d";

fn main() {
    let case = Case::between_corners(noise((SIDE, SIDE), 33, &mut Random::new(27)));
    let lengths = MAZE.distances(&case).remove(0);
    let steps = |cell: Cell| (lengths[cell] != UNREACHED).then(|| lengths[cell] as usize - 1);
    let detours = |cell: Cell| steps(cell).map(|steps| (steps - cell.0 - cell.1) / 2);

    let (width, height) = (2 * PANEL_PIXELS + GAP_PIXELS, PANEL_PIXELS + CAPTION_PIXELS);
    println!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}">"#
    );
    println!("<title>One maze, coloured by steps and by detours</title>");
    panel(&case, 0, "By steps", steps);
    panel(&case, PANEL_PIXELS + GAP_PIXELS, "By detours", detours);
    println!("</svg>");
}

/// The maze, with a colour for each level up to the goal's.
fn panel(case: &Case, left: usize, title: &str, level: impl Fn(Cell) -> Option<usize>) {
    let last = level(case.goal).expect("this seed gives a maze with a route");
    let paint = |style: &str, is_chosen: &dyn Fn(Cell) -> bool| {
        let cells = case.open.cells().filter(|&cell| is_chosen(cell));
        let squares: Vec<_> =
            cells.map(|(row, column)| format!("M{column} {row}h1v1h-1z")).collect();
        println!(r#"<path {style} d="{}"/>"#, squares.concat());
    };
    println!(
        r#"<g transform="translate({left}) scale({CELL_PIXELS})" shape-rendering="crispEdges">"#
    );
    paint(&format!(r#"fill="{GREY}" opacity="0.35""#), &|cell| !case.open[cell]);
    for (turn, colour) in LEVEL_COLOURS.iter().enumerate() {
        let has_colour = |level: usize| level <= last && level % LEVEL_COLOURS.len() == turn;
        paint(&format!(r#"fill="{colour}""#), &|cell| level(cell).is_some_and(has_colour));
    }
    println!("</g>");
    let (x, y) = (left + PANEL_PIXELS / 2, PANEL_PIXELS + CAPTION_PIXELS * 3 / 4);
    let font = r#"font-family="sans-serif" font-size="17" font-weight="bold" text-anchor="middle""#;
    println!(r#"<text x="{x}" y="{y}" fill="{GREY}" {font}>{title}: {} levels</text>"#, last + 1);
}
