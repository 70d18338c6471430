### What the readers of levels say is wrong, and what to do. The English is in the code, with each id.

## Files

file-too-large = 파일이 너무 큽니다
file-limit = 한도는 16 MiB입니다. 맞는 파일인지 확인하세요
cannot-read = 읽을 수 없습니다: { $error }
check-the-file = 파일이 있는지, 읽을 권한이 있는지 확인하세요
read-as-cp949 = UTF-8이 아니어서 CP949 한글 텍스트로 읽었습니다
zero-bytes = 값이 0인 바이트가 있습니다. 텍스트가 아니거나 BOM이 없는 UTF-16입니다
bad-encoding = 올바른 { $encoding } 텍스트가 아닙니다
save-as-utf8 = 파일을 UTF-8로 저장하세요
several-cases = 레벨 하나가 필요한데 케이스가 { $count }개 있습니다
keep-one-case = 파일에 케이스를 하나만 남기세요. `lodestone run`과 `play`는 여러 개도 받습니다

## Share codes

code-damaged = 공유 코드가 손상되었거나 잘렸습니다
copy-code-again = 코드 전체를 다시 복사하세요
code-newer = 이 공유 코드를 열려면 더 새로운 Lodestone이 필요합니다
update-to-open = Lodestone을 업데이트한 뒤 여세요
code-too-large = 공유 코드에 담긴 레벨이 너무 큽니다

## RON's syntax

list-too-long = 목록이 너무 깁니다
list-limit = 항목은 100,000개까지입니다. 수를 줄이세요
holds-too-much = 파일에 든 값이 너무 많습니다
values-limit = 값은 { $most_values }개까지입니다. 맞는 파일인지 확인하세요
too-deep = 괄호가 너무 깊이 겹쳤습니다
nesting-limit = 괄호는 { $nesting }겹까지입니다. 레벨에는 5겹이면 충분합니다
use-double-quotes = 텍스트는 "이렇게" 곧은 큰따옴표로 감싸세요
unclosed-text = 텍스트를 닫는 따옴표가 없습니다
close-text = 텍스트 끝에 `"`를 붙이세요. 텍스트 안의 따옴표는 `\"`로 씁니다
unclosed-comment = 주석이 끝나지 않습니다
close-comment = `*/`로 닫으세요
wrong-quote = RON에서 쓰는 따옴표가 아닙니다: { $found }
wrong-bracket = 이 `{ $found }` 괄호는 { $line }번째 줄의 `{ $opening }` 괄호와 짝이 맞지 않습니다
add-bracket = 빠진 `{ $wanted }` 괄호를 넣거나 이 괄호를 지우세요
no-level = 레벨이 들어 있지 않습니다
level-file-holds = 레벨 파일은 `Level(format: 3, title: "…", puzzle: …)` 꼴입니다
cut-short = 파일이 중간에 끝납니다
close-brackets = 열려 있는 `(`, `[`, `{"{"}` 괄호를 모두 닫으세요
trailing = 레벨이 끝난 뒤에 내용이 더 있습니다: { $found }
remove-trailing = 지우거나, 앞에 `)`가 하나 더 있지 않은지 살펴보세요
bad-text = 텍스트에 잘못된 이스케이프가 있어 읽을 수 없습니다
write-escapes = 역슬래시는 `\\`로, 따옴표는 `\"`로 쓰세요
no-colon = { $found } 뒤에 콜론이 빠졌습니다
write-field = 필드는 `이름: 값,` 꼴로 쓰세요
remove-comma = 이 쉼표를 지우거나, 그 앞에 빠진 값을 넣으세요
start-comment = 주석은 `//`로 시작하고, 줄은 큰따옴표로 감싸세요
syntax-rules = 필드는 `이름: 값,` 꼴로 쓰고, 텍스트는 큰따옴표로 감싸며, 괄호는 짝이 맞아야 합니다
stray = 여기에 올 수 없습니다: { $found }
no-comma = { $found } 앞에 쉼표가 빠졌습니다
put-commas = 항목 사이와 필드 뒤에 `,`를 넣으세요
unquoted = 텍스트에 따옴표가 없습니다

## RON's values and fields

expected = 여기에는 { $what } 값이 와야 합니다
write-as-in = `{ $example }`처럼 쓰세요
quoted-text = 큰따옴표로 감싼 텍스트
a-list = 대괄호로 감싼 목록
a-map = 중괄호로 감싼 맵
named-fields = 필드 이름이 붙은
number-too-large = 수가 너무 큽니다
correct-it = 값을 고치세요
expected-number = 0 이상의 정수가 와야 합니다
write-digits = 부호나 따옴표 없이 숫자만 쓰세요
no-arguments = 소괄호를 지우세요
one-argument = 이름 뒤의 소괄호 안에 값 하나를 넣으세요
two-arguments = 소괄호 안에 두 값을 쉼표로 나누어 넣으세요
expected-like = `{ $example }` 같은 꼴이어야 합니다
unknown-name = 알 수 없는 { $what }입니다: { $found }
quoted-name = { $what } 이름은 따옴표 없이 씁니다
expected-name = { $what } 이름이 와야 합니다
did-you-mean = 혹시 `{ $name }` 아닌가요?
use-one-of = `{ $names }` 중 하나를 쓰세요
quoted-field = 필드 이름은 따옴표 없는 낱말이어야 합니다
unquote = 따옴표 없이 쓰세요. { $suggestion }
field-twice = `{ $name }` 필드가 두 번 나옵니다
key-twice = 이 키가 두 번 나옵니다
remove-one = 둘 중 하나를 지우세요
misplaced-field = `{ $name }` 필드는 여기에 올 수 없습니다
unknown-field = 알 수 없는 필드입니다: { $found }
missing-field = `{ $name }` 필드가 없습니다
add-field = `{ $name }: { $example },` 같은 줄을 넣으세요

## Level and pack files

format-newer = 형식 { $format } 파일을 열려면 더 새로운 Lodestone이 필요합니다
update-for-format = Lodestone을 업데이트하세요. 지금 버전은 형식 { $newest_format }까지 읽습니다
format-zero = 형식 0은 없습니다
write-format = `format: 3`이라고 쓰세요
pack-not-level = 이 파일은 레벨이 아니라 팩을 소개하는 파일입니다
open-its-folder = 이 파일이 든 폴더를 여세요. 파일 이름은 `pack.ron`이어야 합니다
not-a-pack = `pack.ron`은 폴더를 소개하는 파일이므로 `Pack(`으로 시작해야 합니다
write-pack = `Pack(format: 3, title: "…")` 꼴로 쓰고, 레벨에는 다른 파일 이름을 붙이세요
not-a-level = 레벨은 `Level(`로 시작합니다
write-level = { $puzzles } 바깥을 `Level(format: 3, title: "…", puzzle: …)`로 감싸세요
move-inside = { $puzzles } 괄호 안으로 옮기세요
move-outside = 퍼즐의 괄호 밖으로 옮기거나, 앞에 `)`가 빠지지 않았는지 살펴보세요
other-puzzle = 다른 퍼즐에만 있는 필드입니다. 지우세요

## Goals and moves

already-won = 시작부터 목표가 이루어져 있습니다
change-goal = 할 일이 생기도록 목표나 판을 바꾸세요
no-gem = 보석이 없습니다. `*`로 하나 넣으세요
no-win = 이 수순으로는 풀리지 않습니다
losing-move = 이 수순으로는 풀리지 않습니다. 이 수에서 { $loss }
solve-again = 이 파일에 `lodestone solve --write`를 실행하거나 `moves`를 지우세요
correct-move = 이 수를 고치거나 지우세요
correct-attempt = 리플레이는 이 수 앞에서 끝납니다. 이 수를 고치거나 `attempt`를 지우세요
too-many-moves = 수순이 너무 깁니다
moves-limit = 수순은 100,000수까지입니다. 더 짧게 줄이세요
not-a-move = 둘 수 있는 수가 아닙니다: { $found }
type-heights = `3 1 2`처럼 높이를 쓰세요
type-turns = `2cw 1ccw`처럼 손잡이가 있는 바퀴의 번호와 방향을 쓰세요

## Tiles

unknown-tile = 알 수 없는 타일입니다: { $found }
plain-tiles = 빈칸은 `.`, 미네랄은 `x`, 보석은 `*`, 철은 `#`으로 쓰세요
tiles-and-wheels = 빈칸은 `.`, 미네랄은 `x`, 보석은 `*`, 철은 `#`, 자석은 `+`나 `-`, 바퀴는 `1`~`9`와 그다음 `a`~`w`로 쓰세요
board-too-large = 판이 너무 큽니다
board-limit = 한도는 1,000 × 1,000입니다. 크기를 줄이세요
machine-limit = 기계는 100 × 100까지입니다. 크기를 줄이세요
no-cells = 칸이 하나도 없습니다
draw-a-row = `["x.x"]`처럼 한 줄 이상 그리세요
ragged = 이 줄에는 { $cells }가 있지만 다른 줄에는 { $width }개가 있습니다
even-rows = 빈칸을 `.`으로 채워 모든 줄의 길이를 맞추세요
shape-size = 모양을 판과 같은 크기로 그리세요: { $rows }, 줄마다 { $cells }
sockets-size = 소켓을 판과 같은 크기의 격자에 그리세요: { $rows }, 줄마다 { $cells }
socket-tiles = 소켓은 `*`, 나머지 칸은 모두 `.`으로 쓰세요
no-sockets = 이 목표에는 소켓이 없습니다
mark-a-socket = 보석이 놓여야 할 칸마다 `*`로 표시하세요
too-few-gems = 소켓이 보석보다 많습니다: 소켓 { $sockets }개, 보석 { $gems }개
gem-per-socket = 판에 보석을 더하거나 소켓을 지우세요
nested-all = `All` 안에는 `All`을 넣을 수 없습니다
flatten-all = 안쪽 목표들을 바깥 목록으로 옮기세요
all-count = `All`에는 목표가 2~4개 들어가야 하는데 { $count }개가 있습니다
all-too-few = 둘 이상을 적거나, `All` 없이 목표 하나만 쓰세요
all-too-many = 네 개까지만 남기세요
magnet-in-cave = 동굴에는 자석을 놓을 수 없습니다
magnets-need-wheels = 철은 `#`으로 쓰세요. 자석을 쓰려면 `rows`와 `wheels`가 모두 있는 퍼즐로 바꾸세요
magnets-alone = 자석은 있지만 바퀴가 없습니다
wheel-for-magnets = 자석을 끌 바퀴를 더하거나, 자석 대신 철을 그리세요
loose = 이 클러스터는 시작부터 떠 있습니다
join-cluster = 바닥까지 이어진 타일에 붙이세요. 꼭짓점만 닿은 것은 치지 않습니다
would-fall = 첫 막대를 던지기도 전에 떨어집니다
join-load = 바닥까지 이어진 타일에 붙이세요. 바퀴는 마주 보는 극이 다를 때만 다른 바퀴나 자석을 붙잡습니다

## Wheels

no-wheels = 바퀴가 없습니다
add-wheel = `{ $example }`처럼 바퀴를 넣으세요
unknown-pole = 알 수 없는 극입니다: { $found }
teeth-in-letters = 바퀴는 12시부터 시계 방향으로 톱니 8개를 씁니다: `N` 또는 `0`, `S` 또는 `1`
teeth-count = 이 바퀴에는 { $teeth }가 있습니다. 8개여야 합니다
write-lamps = `N`이나 `S`를 쓰고, 어느 쪽이든 괜찮으면 `?`를 쓰세요
lamp-per-wheel = { $size }에 각각 `N`, `S`, `?` 중 하나를 쓰세요
south-range = 목표가 범위를 벗어났습니다. 판에는 { $size }뿐입니다
ask-fewer = 목표 개수를 줄이세요
no-cranks = 손잡이가 달린 바퀴가 없습니다
list-cranks = 바퀴를 하나 이상 적거나, `cranks`를 지워 모든 바퀴에 손잡이를 다세요
crank-range = { $wheel }번 손잡이는 범위를 벗어났습니다. 바퀴는 1번부터 { $wheels }번까지입니다
correct-or-remove = 고치거나 지우세요
use-count = `Count`를 쓰세요
machine-wheels = 바퀴가 너무 많습니다
machine-wheels-limit = 기계의 바퀴는 32개까지입니다. 수를 줄이세요
misdrawn = { $wheel }번 바퀴가 { $problem }
drawn-twice = 두 번 그려져 있습니다
unlisted = 목록에 없습니다
own-numbers = 바퀴마다 다른 번호를 붙이세요
list-teeth = `wheels`에는 { $listed }뿐입니다. 이 바퀴의 톱니도 적으세요
undrawn = { $number }번 바퀴가 그려져 있지 않습니다
draw-wheel = `rows`에 `{ $symbol }` 기호를 넣거나 이 톱니를 지우세요

## Judge text

nothing-to-read = 읽을 내용이 없습니다
preamble-limit = 레벨 앞에 오는 다른 글은 64 KiB까지입니다. 맞는 파일인지 확인하세요
source-limit = 레벨이 든 소스 코드는 2 MiB까지, 레벨 앞에 오는 다른 글은 64 KiB까지입니다. 맞는 파일인지 확인하세요
not-a-start = 레벨의 시작으로 보이지 않습니다
give-a-level = RON 레벨, 공유 코드 또는 문제의 입력을 넣으세요. 동굴은 `줄 수`와 `열 수`로, 톱니바퀴는 개수나 바퀴로 시작합니다
colour-codes = 터미널의 색상 코드가 섞여 있습니다
copy-plain = 색상 코드 없이 다시 복사하세요
run-together = 입력의 줄바꿈이 사라졌습니다
remark = 이 설명 때문에 케이스를 읽을 수 없습니다
tangled = 이 케이스는 코드와 뒤섞여 있습니다. 문자열이나 주석 밖으로 꺼내세요
write-case-plainly = 개수, 줄, 바퀴, 회전을 따옴표나 다른 말 없이 각각 한 줄에 하나씩 쓰세요
label-ignored = 제목이나 메모로 보고 건너뛰었습니다
correct-label = 입력의 일부라면 고치고, 아니라면 지우세요. 그러면 경고가 사라집니다
left-over = 마지막 수 뒤에 내용이 더 있습니다
remove-left-over = 지우거나 앞의 개수를 고치세요. 뒤에는 온전한 답이나 다음 케이스만 올 수 있습니다
answer-ignored = 입력 뒤에 붙여 넣은 답으로 보여 건너뛰었습니다
remove-answer = 지우면 이 경고가 사라집니다
too-many-cases = 케이스가 너무 많습니다
cases-limit = 케이스는 1,000개까지입니다. 파일을 나누세요
column = 열
count-of = { $noun } 개수
zero-count = { $noun } 개수는 0일 수 없습니다
large-count = { $noun } 개수가 너무 많습니다
write-one-or-more = 1 이상을 쓰세요
form-4013 = 4013번 문제는 케이스 개수 다음에, 케이스마다 회전 횟수, 바퀴 4개, 회전 목록이 옵니다. 다른 문제에는 케이스 개수가 없습니다
case-wheels = 이 케이스에는 { $wheels }가 있습니다. 4개여야 합니다
expected-turn = 회전이 올 자리에 수가 하나뿐입니다
one-of-4013 = 케이스 개수가 빠진 4013번 문제의 케이스로 보입니다
count-the-case = 앞에 `1` 한 줄을 넣으세요. 15662번이라면 회전 횟수를 바퀴 뒤에 쓰세요
expected-found = { $of } 자리에 올 수 없는 값입니다: { $found }
write-whole-number = 여기에는 0 이상의 정수를 쓰세요
count-then-moves = { $noun } 횟수를 한 줄에 따로 쓰고, 이어서 { $noun } 목록을 쓰세요
moves-missing = { $noun } 목록이 없습니다
only-the-count = 이 줄에는 { $noun } 횟수만 있어야 합니다
move-count = { $noun } 횟수
too-many = { $noun } 횟수가 너무 많습니다
miscount = { $stated }라고 적혀 있지만 실제로는 { $found }개입니다
mend-count = 개수를 고치거나, { $noun } 목록에서 { $mend }
add-missing = 빠진 것을 채우세요
remove-extra = 남는 것을 지우세요
surplus = { $stated }라고 적혀 있지만 그보다 많습니다
remove-surplus = 개수를 고치거나, { $noun } 목록에서 남는 것을 지우세요
no-size = 동굴의 크기가 없습니다
put-size = 그림 앞에 줄 수와 열 수를 한 줄로 쓰세요
size-on-one-line = 동굴은 한 줄에 쓴 두 수로 시작합니다
write-size = 여기에 줄 수와 열 수를 쓰세요
cave-limit = 동굴은 1,000 × 1,000까지입니다. 크기를 줄이세요
needs-ron = 문제의 입력에는 `.`과 `x`만 씁니다. 보석과 철은 RON 레벨에서 쓸 수 있습니다
ellipsis = 편집기가 점 세 개를 한 글자로 합쳤습니다. `...`을 다시 입력하세요
judge-tiles = 빈칸은 `.`, 미네랄은 `x`로 쓰세요
row-length = 이 줄에는 { $cells }가 있지만 첫 줄에는 { $width }개라고 적혀 있습니다
fill-rows = 빈칸을 `.`으로 채워 모든 줄을 그 길이에 맞추세요
a-height = 높이
heights-from-floor = 높이는 바닥에 닿은 줄을 1로 하여 셉니다
wheels-limit = 바퀴는 100,000개까지입니다. 수를 줄이세요
correct-wheels = 바퀴를 고치세요
uncounted = 맨 앞에 개수가 없으면 바퀴가 4개여야 하는데 { $found }개입니다
put-count = 바퀴 앞에 `{ $found }` 한 줄을 넣으세요
teeth-in-digits = 바퀴는 12시부터 시계 방향으로 톱니 8개를 씁니다: `0` 또는 `N`, `1` 또는 `S`
wheel-pole = 이 바퀴에 알 수 없는 극이 있습니다: { $found }
write-turn = 회전은 1부터 센 바퀴 번호 뒤에 시계 방향이면 1, 반시계 방향이면 -1을 씁니다
a-wheel-number = 바퀴 번호
no-direction = 이 회전에는 방향이 없습니다
not-a-direction = 방향이 아닙니다: { $found }
broken-promise = { $what }. 문제에서는 이런 일이 없다고 보장합니다
loose-at-start = 첫 막대를 던지기 전부터 떠 있는 클러스터가 있습니다
two-loose = { $throw }번째 막대에 클러스터 두 개가 한꺼번에 뜹니다
choose-gravity = 이 입력에서는 맞는 풀이끼리도 답이 다를 수 있습니다. `lodestone run --gravity`로 규칙을 고르세요

## Parts of other messages, and what the rules refuse

at-place = { $line }번째 줄 { $column }번째 글자: { $message }
not-found = 파일이나 폴더가 없습니다
not-permitted = 권한이 없습니다
is-a-folder = 파일이 아니라 폴더입니다
not-a-folder = 폴더가 아닙니다
chapters-too-deep = 장은 { $deepest }단계까지만 겹칠 수 있습니다
either = { $first } 또는 { $second }
counted = { $noun } { $count }개
won-early = { $moves }수 만에 이미 풀립니다
breaks-a-gem = 보석이 깨집니다
leaves-too-few-gems = 보석이 소켓보다 적어집니다
no-such-height = 높이 { $height } 줄은 없습니다. 이 판의 높이는 1부터 { $most }까지입니다
no-such-wheel = { $wheel }번 바퀴는 없습니다. 바퀴는 1번부터 { $most }번까지입니다
no-crank = { $wheel }번 바퀴에는 손잡이가 없습니다
wrong-puzzle = 다른 퍼즐의 수입니다
level-over = 레벨이 이미 끝났습니다
goal-size = 목표의 크기가 판과 다릅니다
misfit-goal-parts = `All`에는 `All`이 아닌 목표가 2~4개 들어가야 합니다
misfit-empty = 판이 비어 있습니다
misfit-ragged = 줄마다 길이가 다릅니다
misfit-character = `{ $symbol }` 글자는 여기에 쓸 수 없습니다
misfit-teeth = 바퀴의 톱니는 8개여야 하는데 { $count }개입니다
misfit-crank = 손잡이를 달 { $wheel }번 바퀴가 없습니다
misfit-score = `Score`에는 바퀴가 꼭 네 개 있어야 합니다
misfit-too-large = 타일 사이에 바퀴가 있는 판은 100 × 100, 바퀴 32개까지입니다
misfit-wheel-place = { $wheel }번 바퀴는 목록에 있어야 하고, 판에서 한 칸만 차지해야 합니다
tag-error = 오류
tag-warning = 경고
tag-help = 도움말
score-needs-four = `Score`는 바퀴가 정확히 4개일 때만 쓸 수 있습니다
no-train = 이 바퀴들로는 판을 만들 수 없습니다
case = 케이스
cell = 칸
row = 줄
throw = 던지기
tooth = 톱니
turn = 회전
wheel = 바퀴
name = 이름
goal = 목표
puzzle = 퍼즐
side = 던지는 쪽
gravity-rule = 중력 규칙
direction = 방향
kind-of-answer = 답의 종류

## Zips

zip-password = 암호가 걸려 있습니다. 암호 없이 다시 압축하세요
zip-twice = { $name } 파일이 두 번 들어 있습니다. 하나는 이름을 바꾸세요
zip-size-differs = 파일 크기가 기록과 다름
zip-entries = 항목이 너무 많습니다. { $limit }
zip-too-large = 너무 큽니다. { $limit }
zip-damaged = 손상되었거나 일반적인 zip 파일이 아닙니다({ $why }). 폴더를 다시 압축하세요
zip-over-input = 입력 파일을 덮어쓰게 됩니다. 다른 이름을 고르세요
zip-no-levels = .ron이나 .txt 파일로 된 레벨이 없습니다
not-changeable = 폴더만 바꿀 수 있습니다. zip 파일은 먼저 압축을 푸세요
not-in-pack = { $name }은(는) 이 팩의 레벨이나 장이 아닙니다
changed-since = 그 뒤로 { $name } 파일이 바뀌어 이 단계는 건너뛰었습니다
into-itself = 장을 그 장 안으로 옮길 수는 없습니다
only-ron-changes = 여기서는 RON으로 된 레벨만 바꿀 수 있습니다
link-would-break = { $name }은(는) 링크여서 다른 폴더로 옮기면 끊어집니다. 복제한 뒤 사본을 옮기세요
link-leads-out = { $name }은(는) 링크로 이어진 팩 바깥의 폴더입니다. 따로 팩으로 여세요
zip-bytes-limit = zip 파일은 압축 전후 모두 64 MiB까지입니다. 팩을 나누거나 폴더를 쓰세요
zip-entries-limit = zip 파일의 항목은 10,000개까지입니다. 팩을 나누거나 폴더를 쓰세요

## Words that players will miss

absent-name = 이 폴더에는 이런 이름의 레벨이나 장이 없습니다
write-whole-name = `.ron` 같은 확장자까지 이름을 모두 쓰거나, 이 이름을 지우세요
pack-captions = 팩에서는 자막이 보이지 않습니다
move-to-level = 레벨로 옮기세요
script = 스크립트
solution = 풀이
late-caption = 이 자막은 마지막 수보다 뒤에 있습니다. { $list }는 { $last }수입니다
no-such-step = 어느 단계도 가리키지 않아 보이지 않는 자막입니다
write-step = 2수째의 여섯째 단계는 "2.6"으로 적으세요. 둘 다 1부터 셉니다
no-such-mistake = 이 퍼즐에는 그런 이름의 실수가 없어서 수순만 보여 줍니다
no-mistakes = 이 퍼즐에는 알려진 실수가 없으니 이 필드를 지우세요
renumber-caption = 번호를 { $first }부터 { $last } 사이로 바꾸거나 자막을 지우세요
caption = { $made }번 자막
listed = { $first }, { $next }
and-more = { $named } 외 { $count }개
half-translated = 번역에 빠진 것이 있습니다: { $parts }
add-translation = 채워 넣지 않으면 두 언어가 섞여 보입니다
no-such-language = 게임에 없는 언어여서 이 글은 보이지 않습니다
no-such-look = 게임에 없는 분위기라서 아무 분위기도 나타나지 않습니다
write-language = 이렇게 쓰세요: "{ $meant }"
languages = 게임의 언어는 "{ $tags }"입니다

## What the window will not open

too-large-to-draw = 그릴 수 있는 것은 { $limit }까지입니다. 더 큰 판은 `lodestone run`으로 실행하세요
export-format = 파일 이름은 .html, .gif, .png, .mp4, .webm 가운데 하나로 끝나야 합니다
export-strip-format = 연속 그림은 그림 한 장이므로 이름이 .png로 끝나야 합니다
export-no-move = { $number }번째 수는 없습니다. 둘 수 있는 수는 { $count }개뿐입니다
export-panels = 연속 그림은 { $most }칸까지입니다. 수를 줄이거나 영상으로 내보내세요
export-no-step = { $number }.{ $step } 단계는 없습니다. { $number }번째 수는 { $count }단계까지입니다
export-worksheet-format = 학습지는 움직이지 않으므로 파일 이름이 .png나 .html로 끝나야 합니다
export-pack-format = 팩은 웹 페이지로 내보내므로 파일 이름이 .html로 끝나야 합니다
export-pictures = 이 크기에서 한 페이지에 넣을 수 있는 그림 { $most }장을 넘습니다. 장이나 구간으로 나누어 내보내거나 단계별 해설을 빼세요
export-empty-pack = 팩에 보여 줄 레벨이 없습니다
export-unplayable = { $name } 파일에 오류가 있습니다. 고치거나 팩에서 빼세요
export-in-level = { $name }: { $limit }
export-other-mistake = `{ $name }` 실수는 다른 퍼즐의 것입니다
export-font = 한국어에는 한글 글꼴이 필요합니다. Debian과 Ubuntu에서는 `sudo apt install fonts-nanum`으로 설치하세요
export-no-ffmpeg = MP4와 WebM에는 ffmpeg가 필요한데 찾지 못했습니다. `{ $command }` 명령으로 설치하거나 GIF로 내보내세요
export-ffmpeg = ffmpeg가 실패했습니다: { $said }
export-no-picture = 렌더러가 그림을 내놓지 않았습니다
export-cancelled = 내보내기를 취소했습니다
export-unwritten = 파일을 쓸 수 없습니다: { $error }
export-no-adapter = 그래픽 어댑터를 찾지 못했습니다. 그래픽 드라이버를 설치하거나 업데이트하세요
export-crashed = 렌더러가 멈췄습니다. 저장한 것은 무사하니 다시 시작하세요
export-device-lost = 그래픽 장치와의 연결이 끊겼습니다({ $said }). 저장한 것은 무사하니 다시 시작하세요
export-no-graphics = 그래픽을 시작하지 못했습니다({ $said }). 그래픽 드라이버를 설치하거나 업데이트하세요
largest-cave-drawn = 500 × 500 동굴
most-wheels-drawn = 바퀴 10,000개
too-long-to-mend = 레벨이 들어 있지 않은 { $size } MB 분량의 글입니다. 맞는 파일인지 확인하세요
