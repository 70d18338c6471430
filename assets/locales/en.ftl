## Menus

tagline = Break the mineral. Turn the wheels.
play = Play
continue = Continue
levels = Levels
endless = Endless
daily = Daily machine
calendar = Calendar
open = Open
editor = Editor
compare = Check answer
learn = Learn the algorithms
learn-gallery = Watch short levels that each show one rule, step by step.
learn-paste = Judge text
learn-paste-detail = Paste a judge’s input, and watch it being worked out.
learn-compare = Find where your program’s output first goes wrong.
help = Help
settings = Settings
quit = Quit
menu = Menu
menu-teach = Teach and learn
menu-make = Make and share
resume = Resume
next-level = Next level
export = Export
edit-copy = Edit a copy
edit = Edit
edit-pack = Edit this pack
forget-pack = Take it off this list; its files stay
file-menu = Levels and packs
new-chapter = New chapter
add-chapter = Add the chapter
new-pack = New pack
this-pack = This level’s pack
undo-removal = Bring back what was removed
move-earlier = Move it earlier
move-later = Move it later
duplicate = Duplicate
remove = Remove
level-author = Author
pack-look = Look
look-usual = Not set
look-inherited = The pack’s: { $look }
look-turquoise = Turquoise
look-emerald = Emerald
look-garnet = Garnet
look-sapphire = Sapphire
look-slate = Slate
look-rose = Rose
look-obsidian = Obsidian
look-copper = Copper
look-verdigris = Verdigris
look-brass = Brass
look-cobalt = Cobalt
look-silver = Silver
look-gold = Gold
look-amethyst = Amethyst
look-amber = Amber
look-jade = Jade
look-ice = Ice
look-magma = Magma
look-malachite = Malachite
look-cinnabar = Cinnabar
look-azurite = Azurite
look-fluorite = Fluorite
pack-not-changed = The pack could not be changed: { $why }
workshop-empty = There are no levels here yet. Start with New level.
not-a-pack-yet = This folder is not a pack yet, so nothing in it can be changed here. Making it a pack adds the file pack.ron, which holds its title and order. Files that are not levels are never changed.
make-pack = Make it a pack
not-a-level = Not a level
not-a-chapter = Not a chapter
chapter-continued = Continued
zip-took = Taken into the zip: { $count }
zip-left = Left out (other files, and links out of the folder): { $count }
level-count = { $count ->
    [one] 1 level
   *[other] { $count } levels
}
with-faults = { $standing } · { $count ->
    [one] 1 fault
   *[other] { $count } faults
}
key-is = Key: { $key }
cut = Cut
paste = Paste
not-a-clip = What was pasted is not part of a board: { $why }
select-tip = Drag out an area to move it, copy it, or change its rows and columns.
insert-row = Add a row above
delete-rows = Delete rows
insert-column = Add a column after
delete-columns = Delete columns
level-words = Captions and translations
level-caption = { $made ->
    [0] Caption at the start
   *[other] Caption after move { $made }
}
level-intro = Intro slides
intro-hint = Markdown. A line of --- starts the next slide.
level-mistake = Present it beside a mistake
level-steps = Captions of single steps
level-step = Caption of step { $number }.{ $step }
words-original = As written
words-in = { $tag ->
    [en] In English
    [ko] In Korean
   *[other] In { $tag }
}
save-zip = Save as zip
keys-tip = Arrows move and Space draws. 1 to 4 choose a tile, and 3 again a magnet. 5 to 9 choose a tool. Enter leads to these panels, and Esc back.
copy-code = Copy share code
code-copied = The share code is on the clipboard.
mistakes = Common mistakes
title-screen = Title screen
back = Back
close = Close
cancel = Cancel
dismiss = Dismiss
copy = Copy

## Actions

action-Up = Aim higher, or clockwise
action-Down = Aim lower, or the other way
action-Throw = Throw, or turn as aimed
action-Left = Previous crank
action-Right = Next crank
action-TurnCcw = Turn counter-clockwise
action-TurnCw = Turn clockwise
action-Undo = Undo
action-Redo = Redo
action-Restart = Restart
action-Hint = Hint
action-Play = Play or pause
action-StepBack = Step back
action-StepForward = Step forward
action-TickBack = One tick back
action-TickForward = One tick forward
action-Slower = Slower
action-Faster = Faster
action-ZoomIn = Zoom in
action-ZoomOut = Zoom out
action-Explain = Explain mode
action-Present = Presentation view
action-Mute = Mute
action-Fullscreen = Full screen
action-Help = Help
action-Back = Back or menu
action-Confirm = Next, after a win
action-Solution = Show solution
action-Tools = Tools
action-Mark = Mark, or back to the mark
action-LookAhead = Next contact or lamp

## The picker

stars = { $count ->
    [one] 1 star
   *[other] { $count } stars
}
stars-of = { $earned } of { $most } stars
par = Par { $par }
par-range = Par { $least } to { $most }
move-count = { $count ->
    [one] 1 move
   *[other] { $count } moves
}
broken-level = Has errors
empty-pack = This folder has no levels yet. Files that end in .ron or .txt appear here as you save them.
endless-text = A new level every time, and always one that can be won.
puzzle = Puzzle
puzzle-cave-name = Cave
puzzle-gears-name = Gears
puzzle-machine-name = Machine
puzzle-cave-moves = 3, 1, 2
puzzle-gears-moves = 2cw, 1ccw
puzzle-machine-moves = 3, 1, 2
difficulty = Difficulty
new-level = New level
generating = Making a level…

daily-text = One machine a day, the same for everyone. Monday's is easy, and Sunday's is hard.
daily-play = Play today's
daily-copy = Copy result
daily-copied = Your result is on the clipboard. It gives no move away.
daily-result = Lodestone { $version } daily machine { $date }: { $stars } { $moves } moves, par { $par }{ $streak ->
    [0] {""}
    [1] {""}
   *[other] , { $streak } days in a row
}
daily-streak = { $days ->
    [0] No streak yet
    [one] Streak: 1 day
   *[other] Streak: { $days } days
}
daily-streak-short = { $days }-day streak
daily-streak-rule = Win each day's machine before midnight to keep the streak. A past day earns stars, but does not count toward it.
date = { $day } { month }
month = { $month ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[12] December
} { $year }
month-previous = Previous month
month-next = Next month
weekday-short = { $weekday ->
    [1] Mon
    [2] Tue
    [3] Wed
    [4] Thu
    [5] Fri
    [6] Sat
   *[7] Sun
}

## The journey

map = Map
my-packs = My packs
my-packs-text = A pack is a folder of levels, or a zip of one. Those that you open stay here until you take them off.
map-best = Your best is { $count }
map-made = { $count ->
    [one] 1 move made
   *[other] { $count } moves made
}
chapter-done = { $chapter } is complete
side-chamber = Side chamber · { $puzzle }
lodestone = The Lodestone
lodestone-place = The bottom of the mine
lodestone-waits = Win the last level, “{ $level }”, to raise it.
lodestone-raised = You have raised it. It hangs over the shaft.
ending = The lodestone is raised
raise-lodestone = Raise the lodestone
see-ending = See the ending
skip = Skip
credits-made = Language models wrote the game, its levels and its Korean.
credits-problems = Caves and gears follow problems 2933, 18500, 14891 and 15662 of Baekjoon Online Judge.
credits-built = Built in Rust with Bevy and egui. The typeface is Inter, and the icons are Phosphor.
credits-thanks = Thank you for playing.
endless-won = Won
endless-tally = { $won ->
    [0] None won yet
   *[other] { $won } won, { $perfect } with three stars
}

## Opening

paste-here = Paste judge text, a RON level or a share code here
play-pasted = Play it
open-file = Open a file
open-folder = Open a folder
open-tip = You can also drop a file or folder on the window, or paste straight into it.
recent = Recent
cannot-open = This cannot be opened
page-back = Previous part
page-next = Next part
page-of = Part { $number } of { $count }
working = Working…
report-errors = The file has errors. The last good board stays until it is mended.
report-warnings = The level plays, with a warning.

## Playing

place = { $chapter } · { $number } of { $count }
place-endless = Endless · difficulty { $difficulty }
place-daily = Daily machine · { $weekday ->
    [1] Monday
    [2] Tuesday
    [3] Wednesday
    [4] Thursday
    [5] Friday
    [6] Saturday
   *[7] Sunday
}
place-pasted = Pasted level
place-editor = Testing
by-author = By { $author }
goal = Goal
sandbox = Sandbox
sandbox-goal = No goal
sandbox-tally = Play the timeline, or make your own moves.
moves-made = { $count ->
    [one] move
   *[other] moves
}
of-par = par { $par }
par-pending = finding par…
par-unknown = par unknown
par-none = no win
best-known = best known { $count }
tally-left = { $have } to go
impossible = This level cannot be won.
impossible-detail = The solver has ruled out every list of moves.
reached-before = { $made ->
    [0] This is just how the board stood at the start.
   *[other] This is just how the board stood after move { $made }.
}
type-moves = Type moves: { $example }
play-typed = Play the typed moves
level-over = The level is over. Undo or restart first.
moves = Moves
no-moves = None yet.
answer = Judge’s answer
timeline = Timeline
speed = Speed
instant = Instant
zoom-fit = Fit the board
start = Start

goal-shatter = Break every gem
tally-shatter = { $have } of { $want } broken
goal-deliver = Bring every gem to the floor
tally-deliver = { $have } of { $want } down, { $broken ->
    [0] none broken
   *[other] { $broken } broken
}
goal-flatten = Leave no tile above height { $height }
tally-flatten = { $have ->
    [0] Nothing is above the line
    [one] 1 tile is above the line
   *[other] { $have } tiles are above the line
}
goal-shape = Fill the outline exactly
tally-shape = { $have ->
    [0] Every cell matches
    [one] 1 cell differs
   *[other] { $have } cells differ
}
goal-place = { $want ->
    [one] Put a gem in the socket
   *[other] Put a gem in every socket
}
tally-place = { $have } of { $want } filled
loupe-now = The wheels now
loupe-after = After this throw
loupe-some = { $heading } · { $shown } of { $count }
loupe-turn = Wheel { $number } turns { $way ->
        [cw] clockwise
       *[ccw] counter-clockwise
    }{ $count ->
        [0] {"."}
        [one] {" "}and carries wheel{"\u00A0"}{ $which }.
       *[other] {" "}and carries { $count } more.
    }
loupe-contact = { $one } and { $other } then { $change ->
        [slip] let go.
       *[grip] grip.
    }
goal-lamps = Light every lamp
tally-top = { $have } of { $want } lamps lit
goal-south = { $want ->
    [0] Show S on top of no wheel
    [one] Show S on top of exactly 1 wheel
   *[other] Show S on top of exactly { $want } wheels
}
tally-south = { $have ->
    [one] 1 shows S now
   *[other] { $have } show S now
}

throw-at = Throw at { $height }
threw-left = From the left, height { $height }
threw-right = From the right, height { $height }
hit-nothing = Missed
hit-iron = Bounced off iron
hit-magnet = Bounced off a magnet
hit-gem = Broke a gem
hit-mineral = Broke one tile
hit-wheel = Turned wheel { $number }{ $carried ->
    [0] {""}
    [one] , which carried one more wheel
   *[other] , which carried { $carried } more wheels
}
hit-and-fell = { $hit }; { $count ->
    [one] 1 tile
   *[other] { $count } tiles
} fell
hit-and-pulled = { $hit }; pulled { $count ->
    [one] a load
   *[other] { $count } loads
}
hit-and-lifted = { $hit }; lifted { $count ->
    [one] a load
   *[other] { $count } loads
}
hit-jam = Jammed: { $why }
will-jam = Will jam: { $why }
jammed = Jammed.
jammed-detail = Nothing turned, because { $why }. The throw still counts.
jam-holds-wheel = a load holds a wheel that would turn
jam-two-ways = a load is pulled two ways
jam-edge = a load would leave the board
jam-blocked = something is in a load’s way
jam-loads-meet = two loads would meet
wheel = Wheel { $number }
turned-cw = Wheel { $number } clockwise
turned-ccw = Wheel { $number } counter-clockwise
carried = { $count ->
    [0] Turned alone
    [one] Carried 1 wheel
   *[other] Carried { $count } wheels
}
grips = grips
slips = slips
will-grip = will grip
will-slip = will slip
will-light = will light
will-go-out = will go out
will-count = will be { $count }
south-plaque = S on top: { $have }  ·  wanted: { $want }

hint-thinking = Working out this position…
hint-free = { $key } · free
hint-next-milestone = What comes next?
hint-next-move = Show the next move
hint-cost = { $key } · then { $stars } stars at most
hint-par-missed = You can still win, but not in par, { $par } moves. Move { $slip } spoiled that.
hint-par-in-reach = You can still win in par, { $par } moves.
hint-maybe-longer = This leads to a win, though perhaps not the shortest.
hint-none-found = No win was found from here.
no-stars = no stars
hint-play = Play it
hint-hopeless = This can no longer be won. Move { $slip } spoiled it.
hint-go-back = { $made ->
    [0] Back to the start
   *[other] Back to move { $made }
}
hint-unsolvable = This level cannot be won at all.
hint-gave-up = This position is too hard to work out.
milestone-fall = What is marked must fall { $rows ->
    [one] 1 row.
   *[other] { $rows } rows.
}
milestone-carry = What is marked must be { $way ->
    [up] lifted.
    [down] pulled down.
    [right] carried to the right.
   *[left] carried to the left.
}
milestone-wheels = { $change ->
    [slip] Wheels { $one } and { $other } must slip.
    [grip] Wheels { $one } and { $other } must grip, so that one can carry the other.
   *[land] Wheel { $one } must land against wheel { $other }.
}
milestone-turn = Wheel { $number } must end { $count ->
    [one] 1 tooth
   *[other] { $count } teeth
} further { $way ->
    [cw] clockwise.
   *[ccw] counter-clockwise.
}
milestone-last-gem = The marked gem goes last.
milestone-last-tile = The marked tile goes last.
solution-question = Show the solution?
solution-text = This attempt will then earn no stars. Stars that you already have are kept, and after a restart you can earn them all.
solution-no = Keep trying
solution-yes = Show it
peeking = This is the board before move { $made }. Let go to return.
mark-clear = Clear the mark
mark-back = { $made ->
    [0] Back to the mark, at the start
   *[other] Back to the mark, after move { $made }
}
throwers-to-par = Whose throws come next: { $sides }
left-initial = L
right-initial = R
outlook-heading = As wheel { $number } turns
outlook-changes = { $change ->
    [slip] slips
   *[grip] grips
} after { $turns }
outlook-parts = parts after { $turns }
outlook-never = never { $change ->
    [slip] slips
   *[grip] grips
}
outlook-jams = { $turns ->
    [0] jams
   *[other] jams after { $turns }
}
lamp-lit = Lit
lamp-cw = { $cw } clockwise to go, or { $ccw } the other way
lamp-ccw = { $ccw } counter-clockwise to go, or { $cw } the other way
lamp-never = This wheel has no such tooth

won = Solved.
won-perfect = Perfect!
won-in-par = { $count ->
    [one] 1 move. It cannot be done in fewer.
   *[other] { $count } moves. It cannot be done in fewer.
}
won-over-par = { $count } moves. It can be done in { $par }.
won-with-hint = Moves: { $count }, with a hint.
won-shown = That is one way.
won-shown-detail = Play again to earn the stars yourself.
best = Your best: { $count }.
lost = A gem broke.
lost-detail = Every gem must reach the floor whole.
lost-too-few-gems = Too few are left to fill the sockets.
play-again = Play again
replay = Replay
replays = Replays
replay-best = { $count ->
    [one] Your best win: 1 move
   *[other] Your best win: { $count } moves
}
replay-watch-best = Watch my win
replay-copy-code = Copy a share code with my win
replay-copy-moves = Copy the moves
replay-moves-copied = The moves are on the clipboard.
replay-gif = Save as a GIF…
replay-code-tip = Whoever pastes the code is asked whether to play the level or to watch your win.
replay-offer = Play or watch?
replay-theirs = Shared with this level
replay-wins = { $count ->
    [one] This level came with a replay of someone's win in 1 move.
   *[other] This level came with a replay of someone's win in { $count } moves.
}
replay-tries = { $count ->
    [one] This level came with a replay of someone's attempt, of 1 move.
   *[other] This level came with a replay of someone's attempt, of { $count } moves.
}
replay-play-first = Play the level
replay-watch-theirs = Watch the replay
replay-later = You can also watch it later, from Replays in the menu.
replay-progress = Move { $made } of { $count }. Watching earns no stars.
replay-pause = Pause
replay-go-on = Go on
replay-again = Watch again
replay-close = Close replay
replay-play-afresh = Play it yourself
replay-left = These moves go on from a replay, so they earn no stars.
next = Next
more-levels = More levels
take-back = Take it back

## Explain mode

lesson-waiting = Make a move, or step forward
lesson-place = Move { $number } · step { $step } of { $steps }
lesson-back = Previous step
lesson-next = Next step
pseudocode = Pseudocode
try-a-move = Try a move
back-to-script = Back to the script
stop-presenting = Stop presenting
move-of = Move { $number } of { $count }
move-tried = Move { $number }, off the script
step-of = step { $number } of { $count }
level-of = level { $number } of { $count }
present = Present
intro-place = { $title } · { $number } of { $count }
# One line for each step, in this order.
puzzle-cave-pseudocode =
    scan the row from this side
    break the first tile, unless iron
    flood support up from the floor
    group the tiles into clusters
    loose ← clusters with no support
    d ← least gap under a loose tile
    move that whole cluster down d
    fuse it, and swap sides
puzzle-gears-pseudocode =
    poles differ: grip, look further
    poles equal: slip, stop this way
    alternate directions outward
    turn them all at once
    count the S teeth at 12 o’clock
puzzle-machine-pseudocode =
    scan the row from this side
    break a tile, or strike a wheel
    follow the grips, by turns each way
    loads ← all joined to a gripped magnet
    if a load cannot move: jam, and stop
    turn the wheels, and pull the loads
    grips that now slip let go
    loose ← clusters with no support
    drop each by its least gap
    make new contacts, and swap sides
step-scan-left = The stick enters from the left at height { $height }, and passes { $count ->
    [0] no air at all.
    [one] 1 cell of air.
   *[other] { $count } cells of air.
}
step-scan-right = The stick enters from the right at height { $height }, and passes { $count ->
    [0] no air at all.
    [one] 1 cell of air.
   *[other] { $count } cells of air.
}
step-miss = The row is empty, so the stick misses. That is still a move: the other side throws next.
step-bounce = It meets iron in column { $column } and bounces off. That is still a move.
step-bounce-magnet = It meets a magnet in column { $column } and bounces off. That is still a move.
step-break = It meets the tile in column { $column }, and breaks it.
step-support = Support spreads up from the floor across shared edges, and reaches { $count ->
    [one] 1 tile.
   *[other] { $count } tiles.
}
search-start = A search finds what the floor holds up. It marks { $count ->
    [one] the tile at height 1 as visited, and puts it
   *[other] the tiles at height 1 as visited, and puts them
} in a queue: `{ $queue }`.
search-take = { $count ->
    [one] Take tile { $which }
   *[other] Take tiles { $which } in turn
} from the front of the queue.
search-add = { $count ->
    [0] No neighbour is new.
    [one] Neighbour { $which } is new: mark it, and add it at the back.
   *[other] Neighbours { $which } are new: mark them, and add them at the back.
}
search-queue = The queue is now `{ $queue }`.
search-plate = queue: { $count ->
    [0] empty
   *[other] [ { $queue } ]
}  ·  visited: { $visited }
step-clusters = Tiles that share an edge form a cluster. There { $count ->
    [one] is 1.
   *[other] are { $count }.
}
step-loose = { $count ->
    [0] Every cluster reaches the floor, so nothing falls.
    [one] Cluster { $which } has no tile at height 1. It is loose, and will fall.
   *[other] Clusters { $which } have no tile at height 1. They are loose, and will fall together.
}
step-loose-in-turn = Cluster { $which } has no tile at height 1, and will fall. { $count ->
    [one] Cluster { $others } is loose too, but hangs:
   *[other] Clusters { $others } are loose too, but hang:
} in this cave a throw drops only the first, reading from the top left.
step-gaps = { $count ->
    [one] One tile is exposed below. The gap under it, { $least }, is how far the cluster can fall.
   *[other] From the left, the gaps under the exposed tiles are { $gaps }. A cluster is stopped by its smallest: { $least }.
}
step-many-gaps = There are { $count } gaps under exposed tiles, the largest { $most }. A cluster is stopped by its smallest: { $least }, as in column { $column }.
step-own-gaps = Each cluster is stopped by its own smallest gap, measured to where things come to rest.
step-gaps-of = Cluster { $which } has { $gaps }, so { $least }.
step-least-of = For cluster { $which } that is { $least }.
step-fall-of = Cluster { $which } falls { $rows ->
    [one] 1 row.
   *[other] { $rows } rows.
}
step-run = Before anything moves: from wheel { $left } to wheel { $right }, the poles differ at { $count ->
    [2] both contacts,
   *[other] all { $count } contacts,
} so they all grip.
step-contacts = Before anything moves: the poles differ at each of these { $count } contacts, so they all grip.
step-machine-resting = { $count ->
    [one] Cluster { $which } is off the floor, but rests on a wheel that it slips against.
   *[other] Clusters { $which } are off the floor, but each rests on a wheel that it slips against.
}
part-of-tiles =
    Columns { $left }–{ $right } of { $width }
    Heights { $low }–{ $high } of { $height }
part-of-train =
    Wheels
    { $first }–{ $last }
    of { $count }
pointed-cell = { $tile ->
    [mineral] Mineral
    [gem] Gem
    [iron] Iron
    [north] N magnet
    [south] S magnet
   *[air] Air
} · column { $column }, height { $height }
pointed-wheel = Wheel { $number } · { $digits }
pointed-tooth = Wheel { $number } · { $pole } at { $hour } o’clock, index { $index }
step-fall = The whole cluster falls { $rows ->
    [one] 1 row,
   *[other] { $rows } rows,
} and keeps its shape.
step-falls = { $count ->
    [2] Both clusters
   *[other] All { $count } clusters
} fall at once, and each keeps its shape.
step-fuse = Only now does what fell fuse with what it touches. The other side throws next.
step-compare = Before anything moves: wheel { $left } shows { $left_pole } to wheel { $right }’s { $right_pole }, at indices 2 and 6. { $contact ->
    [grip] They differ, so they grip.
   *[slip] They are equal, so they slip, and the chain ends on this side.
}
step-directions = { $turn }{ $count ->
    [0] , and it carries nothing.
    [one] , and the wheel that it carries turns the opposite way.
   *[other] , and each of the { $count } that it carries turns opposite to its neighbour.
}
step-turn = { $count ->
    [one] The wheel turns
    [2] Both wheels turn together
   *[other] All { $count } wheels turn together
} by one tooth. Clockwise moves the last item of a wheel’s deque to the front, and counter-clockwise moves the first to the back.
step-count = Count the teeth at 12 o’clock, which are at index 0: { $count ->
    [one] 1 wheel shows S.
   *[other] { $count } wheels show S.
}
step-score = Wheels 1 to 4 score 1, 2, 4 and 8 for an S at 12 o’clock. That makes { $score }.
step-strike = It strikes wheel { $number }. A stick from the { $way ->
    [cw] left turns a wheel clockwise.
   *[ccw] right turns a wheel counter-clockwise.
}
step-contact = Before anything moves: wheel { $one } shows { $one_pole } to wheel { $other }’s { $other_pole }. { $contact ->
    [grip] They differ, so they grip.
   *[slip] They are equal, so they slip.
}
step-machine-turn = { $count ->
    [one] The wheel turns
    [2] Both wheels turn together
   *[other] All { $count } wheels turn together
} by one tooth.
step-let-go = { $count ->
    [0] Every grip still holds, so nothing comes loose. The other side throws next.
    [one] 1 contact that gripped now slips, and a slip holds no weight.
   *[other] { $count } contacts that gripped now slip, and a slip holds no weight.
}
step-magnet = Wheel { $number } shows { $tooth } to a magnet’s { $pole }. { $contact ->
    [grip] They differ, so they grip, and the wheel will pull it.
   *[slip] They are equal, so they slip, and the magnet is not pulled.
}
step-magnets = The wheels that turn touch magnets at { $count } contacts. The poles differ at { $grips ->
    [0] none, so no magnet is pulled.
    [one] 1, and only a grip pulls.
   *[other] { $grips }, and each such grip pulls.
}
step-loads = A magnet’s load is all that is joined to it. { $count ->
    [one] This one is pulled as the rim moves there: { $way ->
        [Up] up.
        [Down] down.
        [Right] to the right.
       *[Left] to the left.
    }
   *[other] There are { $count } pulls, each the way that its wheel’s rim moves there.
}
step-jam = The machine jams, because { $why }. Nothing turns or moves, and the other side throws next.
step-turn-and-pull = { $count ->
    [one] The wheel turns
   *[other] The wheels turn together
} by one tooth, and each load moves by one cell.
step-release = { $count ->
    [one] A wheel that gripped a magnet now slips against one,
   *[other] { $count } grips on magnets now slip,
} and a slip holds no weight.
step-machine-support = Support spreads up from the floor across shared edges, but not across a slip. It reaches { $count ->
    [one] 1 cell.
   *[other] { $count } cells.
}
step-machine-clusters = What shares an edge is one cluster, unless they slip there. There { $count ->
    [one] is 1.
   *[other] are { $count }.
}
step-machine-loose = { $count ->
    [0] Every cluster stands on the floor, or rests on another. Nothing falls.
    [one] Nothing holds cluster { $which } up, and it rests on nothing. It will fall.
   *[other] Nothing holds clusters { $which } up. They will fall together.
}

## Help

keys = Keys
puzzle-cave-heading = Caves
puzzle-cave-rules = Sticks are thrown from the left and the right in turn; a miss is still a move. A stick breaks the first tile in its row, unless that is iron. A cluster with no tile on the floor falls in one piece, until any of its tiles rests on something.
puzzle-gears-heading = Gears
puzzle-gears-rules = Turn a wheel that has a crank by one tooth. Where facing poles differ, wheels grip, and the neighbour turns the other way; so on, until the first slip. Every contact is judged before anything moves.
puzzle-machine-heading = Machines
puzzle-machine-rules = A cave with wheels in it. A stick turns the wheel that it hits: clockwise from the left, the other way from the right. Wheels side by side or one above the other grip or slip. A grip carries the turn and holds weight; a slip lets go. A wheel is fixed to any tile that it touches.
help-magnets = Magnets
help-magnets-text = A magnet has one pole, never breaks, and is fixed to any tile that it touches. A turning wheel pulls each magnet that it grips by one cell, the way that its rim moves there, with all that is joined to it. If that load is blocked, is pulled two ways or holds a turning wheel, the machine jams: nothing moves, and the throw still counts.
help-mouse = Mouse
help-mouse-text = Click a row to throw. Click a side of a wheel with a crank, or drag it round, to turn it. Scroll to zoom and drag to pan.
help-gamepad = Gamepad
help-gamepad-text = The d-pad aims and picks. A throws, the bumpers turn, X undoes, Y hints, the triggers step, and Start opens the menu.
help-stars = Par is the fewest moves that can win. Three stars for par, two for up to two moves more, one for any win. Hints are free until one shows a move. That caps the stars at two, and the solution at none, until you restart. Point at a contact or a lamp to look ahead, and hold Undo to peek. A digit aims at that height, or picks that wheel.
credits = Credits
credits-text = Lodestone { $version } is free software, built on the Bevy engine and egui. Choose a line to read its licence.
credits-fonts = Fonts
credits-libraries = Libraries

## Settings

general = General
language = Language
language-system = System
theme = Theme
theme-dark = Dark
theme-light = Light
theme-contrast = High contrast
theme-print = Print
ui-scale = Interface size
effects-volume = Effects
music-volume = Music
ambience-volume = Ambience
muted = Mute all sound
fullscreen = Full screen
reduced-motion = Reduce motion
fall-preview = Mark what a throw would bring down
ghosts = Show where it would land
show-outlook = Look ahead at a contact or lamp that is pointed at
show-throwers = Show whose throws come next
allow-planning = Hold Undo to peek, and mark a position
press-a-key = Press a key
rebind = Key for { $action }
key-swapped = { $action } had that key, and now has { $key }.
reset-keys = Reset all keys
no-hangul-font = Korean text needs a font that this system lacks, so the game stays in English. Install fonts-nanum (Debian, Ubuntu) or Noto Sans CJK, then start it again.
save-damaged = A save could not be read. It was set aside as { $path }, and a new one begun.
save-newer = A save is from a newer Lodestone, and is left as it is. This version saves to { $path }, which the newer one will merge in.
save-failed = Cannot save { $path }: { $why }. Nothing is lost while the game stays open, and it will keep trying.

## The editor

untitled = Untitled
name-unsaved = { $name } (unsaved)
save = Save
save-as = Save as
test = Test (Tab)
back-to-editing = Edit (Tab)
show-text = Show the RON text
result-as-goal = Make this the goal
moves-as-script = Record as script
level-title = Title
level-note = Note
level-hint = Hint
too-long-for-field = { $start } This is long, so change it in the text.
mend-text = The tools return when the text can be read.
tool-pen = Pen (the right button erases)
tool-rectangle = Rectangle
tool-fill = Fill
tool-select = Select and move
tool-mirror = Mirror the selection, or the whole cave
tool-line = Drag the line
tool-shape = Paint the outline
tool-sockets = Mark the sockets
combine-goals = Combine goals, up to { $most }
mineral = Mineral
gem = Gem
iron = Iron
magnet = Magnet { $pole }
erase = Erase
goal-name-shatter = Shatter
goal-name-deliver = Deliver
goal-name-place = Place
goal-name-flatten = Flatten
goal-name-shape = Shape
goal-name-top = Lamps
goal-name-south = Count S
goal-name-none = None
first-side = First throw
left = Left
right = Right
gravity = Gravity
gravity-together = Together
gravity-one = One per throw
edge-left = a column on the left
edge-right = a column on the right
edge-top = a row at the top
edge-bottom = a row at the bottom
edge-grow = Add { $edge }
edge-shrink = Remove { $edge }
wheel-add = Add a wheel after this one
wheel-remove = Remove this wheel
wheel-left = Move it left
wheel-right = Move it right
wheel-ccw = Rotate it counter-clockwise
wheel-cw = Rotate it clockwise
wheel-crank = Has a crank
wheel-tip = Click a tooth to flip its pole, a hub to switch its crank, or a lamp to change the goal.
wheel-lamp = Change its lamp
wheel-flip = Flip tooth { $tooth }
wheel-flip-all = Flip every tooth
tool-wheels = Wheels
tool-wheels-tip = Click a cell to place a wheel, or a tooth to flip it. Drag a wheel to move it; the right button removes it.
status-loose = Some tiles are loose
status-loose-detail = Join the marked tiles to the floor, or let them fall.
settle = Let them fall
status-holds = Nothing to do yet
status-holds-detail = The goal already holds. Draw on the board or change the goal; Shatter and Deliver need a gem.
status-unplayable = Cannot be played yet
status-solving = Solving…
status-solved = Solvable, par { $par }
status-winnable = Can be won in { $best }; par is at least { $least }
status-stopped = The solver has stopped. The solve command tries for longer.
status-solved-detail = { $count ->
    [one] 1 shortest solution:
   *[other] { $count } shortest solutions{ $ideas }, such as
} { $moves }. Random play wins within par { $random }% of the time.
status-ideas = { " " }and { $count ->
    [one] 1 idea
   *[other] { $count } ideas
}
status-ideas-at-least = { " " }and at least { $count ->
    [one] 1 idea
   *[other] { $count } ideas
}
status-rival = Another idea wins as fast
status-rival-detail = { $rival } wins as fast as the intended { $own }.
status-intended-loses = The intended solution no longer wins
status-intended-beaten = The intended solution is beaten
step-through = Step through
take-shortcut = Use these moves
status-moves-lose = The file’s moves no longer win. These do: { $moves }.
status-shortcut = The file’s moves take { $own }, but this wins sooner: { $moves }.
design = Design with the solver
design-tab-solutions = Solutions
design-ideas = Ideas
design-more-ideas = There may be more than these.
design-idle-throws = A throw in brackets is idle: it only passes the turn.
intended = Intended
mark-intended = Mark as the intended solution
unmark-intended = Take the mark off
feat = { $feat ->
    [Slip] A slip
    [Pull] A pull
   *[Lift] A lift
}
design-solutions = Shortest solutions
design-first-moves = First moves that can win at par
design-idle = What makes no difference
design-idle-count = { $count ->
    [0] Nothing. Every piece counts.
    [one] 1 piece, marked on the board.
   *[other] { $count } pieces, marked on the board. Any one of them could go.
}
design-unknown = Not known for this level.
design-unsolved = Ideas and solutions are listed here once the level can be won.
design-changes = Changes
design-needs-goal = Give the level a goal first.
design-aim = Make it
aim-harder = Harder
aim-harder-tip = More moves that do something, and then fewer solutions
aim-tighter = Tighter
aim-tighter-tip = Fewer solutions, at no lower par
aim-easier = Easier
aim-easier-tip = More chance of a random win
design-demands = It must have
demand-idle = No more idle throws
demand-idle-tip = An idle throw only passes the turn.
demand-wheels = A use for every wheel
demand-wheels-tip = No wheel could be taken out, or be iron, and leave the same win.
demand-feat-tip = In every shortest win, { $feat ->
    [Slip] a slip lets something fall.
    [Pull] a wheel moves a magnet.
   *[Lift] a wheel raises a magnet.
}
demand-intended = The intended win
demand-intended-tip = The intended moves are still a shortest solution.
design-lock = Lock cells and wheels
design-unlock = Unlock all
design-locking = Click or drag over the board.
design-locked = { $count ->
    [0] Nothing is locked.
   *[other] { $count } locked
}
design-suggest = Suggest
design-suggest-tip = Tries every single change.
design-improve = Improve
design-improve-tip = Chains up to six changes, for half a minute at most.
design-stop = Stop
design-searching = Searching…
design-choose = Point at one to see where; click to make it.
design-cut-short = Nothing was found before the search stopped.
design-no-suggestion = No single change does that. Try Improve, or ask for less.
design-no-improvement = No chain of changes was found that does that. Ask for less, or lock less.
change-cell = Column { $column }, height { $height } becomes { $tile ->
    [mineral] mineral
    [gem] a gem
    [iron] iron
    [N] an N magnet
    [S] an S magnet
   *[air] air
}
change-socket = The socket at column { $column }, height { $height } moves to column { $to_column }, height { $to_height }
change-tooth = Wheel { $wheel }’s { $tooth ->
    [1] top
    [2] upper right
    [3] right
    [4] lower right
    [5] bottom
    [6] lower left
    [7] left
   *[8] upper left
} tooth becomes { $pole }
effect-par = Par { $figure }
effect-solutions = solutions { $figure }
effect-ideas = ideas { $figure }
effect-idle = idle throws { $figure }
effect-random = random wins { $figure }
status-unsolvable = Cannot be won
status-unsolvable-detail = The solver has ruled out every list of moves. Under the wand, Suggest looks for a change that lets it be won.
status-gave-up = Too hard to solve
status-gave-up-detail = The solver found no win, and none takes fewer than { $least } moves. The level can still be saved and played.
status-sandbox-detail = There is no goal. Test it, make some moves, and keep them as a script or a goal.
level-saved = Saved { $path }
level-not-saved = Cannot save { $path }: { $why }. Your work is still here; try Save as.
unsaved = Unsaved changes
unsaved-text = Save this level before leaving it?
discard = Discard
conflict = The file has changed
conflict-text = Another program changed this file after you opened it. Overwriting keeps a copy of its version, and loading its version can be undone.
theirs-kept = The other program’s version is kept as { $path }
overwrite = Overwrite
take-theirs = Load its version
draft = Unsaved work
draft-text = Lodestone closed while { $name } had unsaved changes.
recover = Recover
later = Later
draft-failed = Cannot keep a recovery copy of this level: { $why }

## The file dialog

files-pinned = Pinned
files-places = Places
files-devices = Removable devices
files-drives = Drives
files-home = Home
files-desktop = Desktop
files-documents = Documents
files-downloads = Downloads
files-audio = Audio
files-pictures = Pictures
files-videos = Videos
files-pin = Pin
files-unpin = Unpin
files-rename = Rename
files-selected = Selected:
files-name = File name:
# Follows a file's path.
files-overwrite = already exists. Overwrite it?
files-empty-name = The name cannot be empty
files-name-taken = That name is taken

## Export

export-kind = Format
export-picture = Picture
export-strip = Strip
export-worksheet = Worksheet
export-page = Web page
export-as-page = Export as a web page
export-scope = Contents
export-level = This level
export-chapter = This chapter
export-pack = The whole pack
export-alone = Without the mistake
export-page-extent = { $levels ->
    [one] {""}
   *[other] { $levels } levels,{" "}
}{ $pictures ->
    [one] 1 picture
   *[other] { $pictures } pictures
} on one page
export-attempt = This attempt
export-best = My best win
export-solution = The solution
export-range = From and to
export-move = Move
export-step = step
export-columns = Columns
export-auto = Automatic
export-length = The film lasts { $minutes ->
    [0] { $seconds } s.
   *[other] { $minutes } min { $seconds } s.
}
export-extent = { $panels ->
    [one] {""}
   *[other] { $panels } panels,{" "}
}{ $width } × { $height } pixels
export-size = Size
export-fps = Frames a second
export-explain = Explain each step
export-save = Choose a file and export
exporting = Exporting…
export-done = Exported { $path }
export-failed = The export failed: { $why }
sheet-par = Par is { $par ->
    [one] 1 move.
   *[other] { $par } moves.
}
sheet-best = It can be done in { $count } moves.
sheet-script = { $count ->
    [0] Choose some moves, and work out what they do.
   *[other] Work out the result of these moves: { $moves }
}
page-contents = Contents
page-all = All slides
page-intro = Intro
page-link = A link to this step
page-code = Share code
page-copied = Copied
page-goal = Goal: { $goal }. { $count ->
    [0] {""}
    [one] Try it first: a solution of 1 move follows.
   *[other] Try it first: a solution of { $count } moves follows.
}
page-picture = { $puzzle }, { $when ->
    [start] at the start
    [step] at step { $label }
   *[move] after move { $label }
}. As text, line by line: { $lines }

## Checking an answer

compare-text = Paste a judge’s input and what your program printed for it. The differences are marked on the board.
compare-input = Input
compare-answer = Your answer
compare-input-hint = The input
compare-answer-hint = Your program’s output
compare-go = Compare
answer-size = The answer should be { $rows } rows of { $columns } cells, each . or x
answer-not-a-number = The answer should be one number.
answer-right = Your answer is right.
answer-number = You have { $yours }, but the answer is { $right }.
answer-cells = { $count ->
    [one] This is the right board. Yours differs in the marked cell.
   *[other] This is the right board. Yours differs in the { $count } marked cells.
}
answer-suspect = A likely cause: { $advice }
side-by-side = Side by side
run-right = By the rules
run-wrong = Mistake: { $mistake }
runs-agree = The two runs never differ, so these moves do not show this mistake.
runs-part = The runs first differ after move { $number }.
runs-part-here = Here the runs part. { $why }
run-before = before the turn
run-after = after it
run-wheels = { $count ->
    [one] Only wheel { $which } turns.
   *[other] Wheels { $which } turn.
} The answer so far is { $answer }.
run-cells = { $thrown }. { $count ->
    [one] The crossed cell is wrong.
   *[other] The { $count } crossed cells are wrong.
}
export-runs = Export as a strip

mistake-falls-again = Falls again
advice-falls-again = Tiles go on falling after the cluster lands. Move every tile once, by the same drop, and stop looking for loose tiles.
mistake-never-falls = Never falls
advice-never-falls = Nothing ever falls. After each hit, a cluster with no tile on the floor must drop.
mistake-only-after-split = Only after a split
advice-only-after-split = A fall is looked for only when the count of clusters grows. One that loses its only tile on the floor falls without splitting.
mistake-lowest-row-only = Lowest row only
advice-lowest-row-only = Only the cluster’s lowest row is tested. A higher tile can land first.
mistake-column-bottoms-only = Column bottoms only
advice-column-bottoms-only = Only the lowest tile of each column is tested. An inner tile can hook on a ledge.
mistake-first-ledge-only = First ledge only
advice-first-ledge-only = Each column is scanned only down to its first ledge. An arm below that ledge can land first.
mistake-stopped-by-itself = Stopped by itself
advice-stopped-by-itself = The cluster’s own tiles stop it. Lift it out of the grid before measuring the drop.
mistake-only-above-hit = Only above the hit
advice-only-above-hit = Only the cluster above the hit is checked. One beside it or below it can come loose too.
mistake-some-neighbours-only = Some neighbours only
advice-some-neighbours-only = Only some neighbours of the hit are checked. The loose cluster can be on any side of it.
mistake-grounded-too-early = Grounded too early
advice-grounded-too-early = Height 2 counts as the floor. Only a tile at height 1 holds a cluster up.
mistake-falls-one-row = Falls one row
advice-falls-one-row = The cluster falls a single row. It must fall until something stops it.
mistake-ignores-tiles = Ignores tiles
advice-ignores-tiles = The cluster falls to the floor through other tiles. Any tile at rest stops it.
mistake-sticks-to-walls = Sticks to walls
advice-sticks-to-walls = The cluster stops when it touches something sideways. Only what is under it can stop it.
mistake-same-side = Same side
advice-same-side = The sides do not alternate. They swap after every throw, even a miss.
mistake-heights-from-top = Heights from the top
advice-heights-from-top = Heights are counted from the top. Height 1 is the last row of the input.
mistake-rows-for-columns = Rows for columns
advice-rows-for-columns = Rows and columns are swapped in a bound. Here the stick reaches only as many columns as there are rows.
mistake-judged-after-turning = Judged after turning
advice-judged-after-turning = Poles are compared after a wheel has turned. Judge every contact first, then turn.
mistake-runs-past-slip = Runs past a slip
advice-runs-past-slip = The chain goes on past a slip. Nothing beyond the first slip moves.
mistake-same-direction = Same direction
advice-same-direction = Directions do not alternate. Each carried wheel turns opposite to its neighbour.
mistake-direction-flipped = Direction flipped
advice-direction-flipped = One side of the chain changes the direction that the other starts from. Start both from the turned wheel’s.
mistake-directions-kept = Directions kept
advice-directions-kept = Directions are kept from the turn before, so a wheel that should stand still turns again. Clear them at each turn.
mistake-wrong-teeth = Wrong teeth
advice-wrong-teeth = The wrong teeth are compared. A wheel’s third tooth faces the next wheel’s seventh.
mistake-reversed-clockwise = Clockwise reversed
advice-reversed-clockwise = Clockwise is reversed. It moves the last digit of the string to the front.
