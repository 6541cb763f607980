//! What `--help` says below each command's flags.

pub(crate) const DRAUGHTS: &str = "\
Examples:
  draughts                                   # play against the bot
  draughts play --two-players                # play against a friend
  draughts moves \"W:W22:B10,11,18,19\"        # list the legal moves
  draughts best                              # ask for a first move
  draughts analyse --lines 3                 # see the engine's three best lines
  draughts review games.pdn >marked.pdn      # find where the games were lost
  draughts match master hard --games 20      # play two bots against each other
  draughts pdn check games.pdn               # find the faults in a game file
  draughts tablebase probe \"W:WK29,K32:BK1\"  # solve an endgame

A position is a FEN: the side to move, then each side's squares, with K for a king.";

pub(crate) const PLAY: &str = "\
Examples:
  draughts play --level hard --new
  draughts play --two-players --opening random
  draughts play --opening-table A --rules tournament
  draughts play --fen \"W:WK29,K32:BK1\"

Type `help` during a game for its commands. Games are saved after every move, in
the platform's data folder or in DRAUGHTS_HOME.";

pub(crate) const PUZZLES: &str = "\
Examples:
  draughts puzzles
  draughts puzzles --grade 3 --theme sacrifice
  draughts puzzles --file mine.jsonl
  draughts puzzles --json >puzzles.jsonl";

pub(crate) const WORKSHEET: &str = "\
Examples:
  draughts worksheet problems.pdn >sheet.html
  draughts worksheet tiri.txt --lang it --per-page 12 --title Tiri >scheda.html";

pub(crate) const PUZZLES_MINE: &str = "\
Example:
  draughts puzzles mine games.pdn >mine.jsonl";

pub(crate) const STATS: &str = "\
Example:
  draughts stats";

pub(crate) const MOVES: &str = "\
Examples:
  draughts moves \"W:W22:B10,11,18,19\"
  draughts moves - <positions.txt";

pub(crate) const PERFT: &str = "\
Examples:
  draughts perft 12
  draughts perft 18 --threads 2 --hash 1000";

pub(crate) const BEST: &str = "\
Examples:
  draughts best --level medium --seed 7
  draughts best \"W:W18,22,27:B6,10,11\" --time 200

The default, `master`, is the full engine. It thinks for a second unless it is given a
limit. The other levels take no limits and no engine settings.";

pub(crate) const ANALYSE: &str = "\
Examples:
  draughts analyse --lines 3
  draughts analyse \"W:W18,22,27:B6,10,11\" --time 500 --json

The search takes three seconds unless it is given a limit. Scores are in men, for the
side to move. Endings of up to five pieces are exact under both rules.";

pub(crate) const SOLVE: &str = "\
Examples:
  draughts solve \"W:WK1,K3,16:B6,K10,14\"
  draughts solve - --json --time 500 <positions.txt
  draughts solve --file problems.pdn

Each position takes up to three seconds unless it is given a limit. What is not proved is marked so.";

pub(crate) const BOOK: &str = "\
Examples:
  draughts book
  draughts book --opening 28 --moves 8-12
  draughts book \"B:W19,21,22,24-32:B1-12\"

Scores are estimates, in men, for the side to move. Out of book the line is empty.";

pub(crate) const REVIEW: &str = "\
Examples:
  draughts review games.pdn >reviewed.pdn
  draughts review games.pdn --time 500 --tables tables >reviewed.pdn";

pub(crate) const HUB: &str = "\
Examples:
  draughts hub
  draughts hub --tables tables --threads 2";

pub(crate) const MATCH: &str = "\
Examples:
  draughts match master hard --games 20
  draughts match master \"./other-engine hub\" --clock 10+0.1 --pdn games.pdn --resume
  draughts match master-1 master-2 hard --games 60 --opening-table A

`master` and Hub engines think for 50 ms a move unless they are given a limit. The
other levels take no limits.";

pub(crate) const DIAGRAM: &str = "\
Examples:
  draughts diagram \"W:WK29,K32:BK1\" --numbers
  draughts diagram --svg --move 22-18 >start.svg";

pub(crate) const OPENINGS: &str = "\
Examples:
  draughts openings random
  draughts openings --table A --book
  draughts openings --of games.pdn";

pub(crate) const PDN: &str = "\
Examples:
  draughts pdn check games.pdn
  draughts pdn convert games.pdn --to json";

pub(crate) const PDN_CHECK: &str = "\
Examples:
  draughts pdn check games.pdn more.pdn
  draughts pdn check --syntax-only any-variant.pdn";

pub(crate) const PDN_SUMMARY: &str = "\
Examples:
  draughts pdn summary games.pdn --player rossi
  draughts pdn summary games.pdn --player rossi --color black --since 2020 --json

Results are the player's wins, draws and losses: +3 =5 -1.";

pub(crate) const PDN_SEARCH: &str = "\
Examples:
  draughts pdn search games.pdn --player \"Rossi - Verdi\" --result 1-0
  draughts pdn search a.pdn b.pdn --opening 28 --to json
  draughts pdn search games.pdn --position \"B:W18,21,23-32:B1-12\"";

pub(crate) const PDN_CONVERT: &str = "\
Examples:
  draughts pdn convert games.pdn --to pdn >clean.pdn
  draughts pdn convert games.pdn --to json
  draughts pdn convert book.txt --to html >book.html";

pub(crate) const TABLEBASE: &str = "\
Examples:
  draughts tablebase probe \"W:WK29,K32:BK1\"
  draughts tablebase build --pieces 6";

pub(crate) const TABLEBASE_BUILD: &str = "\
Examples:
  draughts tablebase build --pieces 6
  draughts tablebase build --pieces 5 --dir tables --quiet-limit 40
  draughts tablebase build --pieces 8 --most-per-side 4 --dir tables --dry-run";

pub(crate) const TABLEBASE_UNITS: &str = "\
Examples:
  draughts tablebase units --pieces 7
  draughts tablebase build --pieces 7 --dir tables --unit 0101.value";

pub(crate) const TABLEBASE_VERIFY: &str = "\
Examples:
  draughts tablebase verify
  draughts tablebase verify --dir tables --sample 1000";

pub(crate) const TABLEBASE_STATS: &str = "\
Examples:
  draughts tablebase stats --pieces 3
  draughts tablebase stats --dir tables";

pub(crate) const TABLEBASE_PROBE: &str = "\
Examples:
  draughts tablebase probe \"W:WK29,K32:BK1\" --quiet-plies 40
  draughts tablebase probe \"W:WK29,K31,K32:BK1,K4\" --moves

A count of quiet plies, from the flag or a FEN's :H, brings the tables' draw rule or that of --rules.
With no count, --rules or --repetitions there is none, so a slow win here may be a draw in `analyse`.";

pub(crate) const COMPLETIONS: &str = "\
Examples, each for its shell's start-up file (in zsh, after `compinit`):
  eval \"$(draughts completions bash)\"
  eval \"$(draughts completions zsh)\"
  draughts completions fish | source
  draughts completions powershell | Out-String | Invoke-Expression";
