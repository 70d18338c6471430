## Menus

tagline = 미네랄을 깨고, 바퀴를 돌리세요.
play = 시작하기
continue = 이어 하기
levels = 레벨
endless = 무한 모드
daily = 오늘의 기계
calendar = 달력
open = 열기
editor = 편집기
compare = 답 확인
learn = 알고리즘 배우기
learn-gallery = 규칙을 하나씩 보여 주는 짧은 레벨을 단계별로 봅니다.
learn-paste = 문제 입력
learn-paste-detail = 문제의 입력을 붙여 넣고 풀리는 과정을 봅니다.
learn-compare = 내 프로그램의 출력이 처음 틀리는 곳을 찾습니다.
help = 도움말
settings = 설정
quit = 종료
menu = 메뉴
menu-teach = 가르치기와 배우기
menu-make = 만들기와 공유
resume = 계속하기
next-level = 다음 레벨
export = 내보내기
edit-copy = 사본 편집
edit = 편집
edit-pack = 이 팩 편집
forget-pack = 목록에서 빼기 (파일은 그대로 남습니다)
file-menu = 레벨과 팩
new-chapter = 새 장
add-chapter = 장 추가
new-pack = 새 팩
this-pack = 이 레벨의 팩
undo-removal = 지운 것 되살리기
move-earlier = 앞으로 옮기기
move-later = 뒤로 옮기기
duplicate = 복제
remove = 지우기
level-author = 만든 이
pack-look = 분위기
look-usual = 정하지 않음
look-inherited = 팩을 따름: { $look }
look-turquoise = 터키석
look-emerald = 에메랄드
look-garnet = 석류석
look-sapphire = 사파이어
look-slate = 점판암
look-rose = 장미석
look-obsidian = 흑요석
look-copper = 구리
look-verdigris = 녹청
look-brass = 황동
look-cobalt = 코발트
look-silver = 은
look-gold = 금
look-amethyst = 자수정
look-amber = 호박
look-jade = 비취
look-ice = 얼음
look-magma = 마그마
look-malachite = 공작석
look-cinnabar = 진사
look-azurite = 남동석
look-fluorite = 형석
pack-not-changed = 팩을 바꾸지 못했습니다: { $why }
workshop-empty = 아직 레벨이 없습니다. 새 레벨부터 시작하세요.
not-a-pack-yet = 이 폴더는 아직 팩이 아니어서 여기서는 아무것도 바꿀 수 없습니다. 팩으로 만들면 제목과 순서를 담는 pack.ron 파일이 생깁니다. 레벨이 아닌 파일은 바뀌지 않습니다.
make-pack = 팩으로 만들기
not-a-level = 레벨 아님
not-a-chapter = 장 아님
chapter-continued = 이어서
zip-took = zip에 담은 파일: { $count }개
zip-left = 뺀 항목(다른 파일, 폴더 바깥으로 가는 링크): { $count }개
level-count = 레벨 { $count }개
with-faults = { $standing } · 문제 { $count }개
key-is = 단축키: { $key }
cut = 잘라내기
paste = 붙여넣기
not-a-clip = 붙여 넣은 내용이 판의 일부가 아닙니다: { $why }
select-tip = 영역을 끌어서 고르면 옮기거나 복사하고, 행과 열을 바꿀 수 있습니다.
insert-row = 위에 행 넣기
delete-rows = 행 지우기
insert-column = 오른쪽에 열 넣기
delete-columns = 열 지우기
level-words = 자막과 번역
level-caption = { $made ->
    [0] 시작할 때의 자막
   *[other] { $made }수 뒤의 자막
}
level-intro = 도입 슬라이드
intro-hint = 마크다운입니다. --- 줄에서 다음 슬라이드가 시작됩니다.
level-mistake = 나란히 보여 줄 실수
level-steps = 단계별 자막
level-step = { $number }.{ $step }단계의 자막
words-original = 원문
words-in = { $tag ->
    [en] 영어
    [ko] 한국어
   *[other] { $tag }
}
save-zip = zip으로 저장
keys-tip = 화살표로 움직이고 Space로 그립니다. 1~4는 타일(3을 다시 누르면 자석), 5~9는 도구를 고릅니다. Enter로 이 패널에 들어오고 Esc로 돌아갑니다.
copy-code = 공유 코드 복사
code-copied = 공유 코드를 클립보드에 복사했습니다.
mistakes = 흔한 실수
title-screen = 시작 화면
back = 뒤로
close = 닫기
cancel = 취소
dismiss = 닫기
copy = 복사

## Actions

action-Up = 위로 조준 · 시계 방향
action-Down = 아래로 조준 · 반시계 방향
action-Throw = 던지기 · 고른 쪽으로 돌리기
action-Left = 이전 손잡이
action-Right = 다음 손잡이
action-TurnCcw = 반시계 방향 회전
action-TurnCw = 시계 방향 회전
action-Undo = 되돌리기
action-Redo = 다시 실행
action-Restart = 처음부터
action-Hint = 힌트
action-Play = 재생/일시 정지
action-StepBack = 한 수 뒤로
action-StepForward = 한 수 앞으로
action-TickBack = 한 틱 뒤로
action-TickForward = 한 틱 앞으로
action-Slower = 느리게
action-Faster = 빠르게
action-ZoomIn = 확대
action-ZoomOut = 축소
action-Explain = 해설 모드
action-Present = 발표 화면
action-Mute = 음소거
action-Fullscreen = 전체 화면
action-Help = 도움말
action-Back = 뒤로/메뉴
action-Confirm = 성공 후 다음으로
action-Solution = 풀이 보기
action-Tools = 도구
action-Mark = 표시, 또는 표시로 돌아가기
action-LookAhead = 다음 접점이나 램프

## The picker

stars = 별 { $count }개
stars-of = 별 { $earned } / { $most }
par = 최단 { $par }수
par-range = 최단 { $least }~{ $most }수
move-count = { $count }수
broken-level = 오류 있음
empty-pack = 이 폴더에는 아직 레벨이 없습니다. .ron 또는 .txt 파일을 저장하면 여기에 나타납니다.
endless-text = 매번 새로운 레벨이 나옵니다. 모두 풀 수 있는 레벨입니다.
puzzle = 퍼즐
puzzle-cave-name = 동굴
puzzle-gears-name = 톱니바퀴
puzzle-machine-name = 기계
puzzle-cave-moves = 3, 1, 2
puzzle-gears-moves = 2cw, 1ccw
puzzle-machine-moves = 3, 1, 2
difficulty = 난이도
new-level = 새 레벨
generating = 레벨을 만드는 중…

daily-text = 하루에 하나, 모두에게 같은 기계가 나옵니다. 월요일은 쉽고 일요일은 어렵습니다.
daily-play = 오늘의 기계 풀기
daily-copy = 결과 복사
daily-copied = 결과를 클립보드에 복사했습니다. 수순은 들어 있지 않습니다.
daily-result = Lodestone { $version } 오늘의 기계 { $date }: { $stars } { $moves }수, 최단 { $par }수{ $streak ->
    [0] {""}
    [1] {""}
   *[other] , { $streak }일 연속
}
daily-streak = { $days ->
    [0] 아직 연속 기록이 없습니다
   *[other] 연속 기록: { $days }일
}
daily-streak-short = { $days }일 연속
daily-streak-rule = 그날의 기계를 자정 전에 풀면 연속 기록이 이어집니다. 지난 날의 기계를 풀면 별은 받지만 연속 기록에는 들어가지 않습니다.
date = { $year }년 { $month }월 { $day }일
month = { $year }년 { $month }월
month-previous = 이전 달
month-next = 다음 달
weekday-short = { $weekday ->
    [1] 월
    [2] 화
    [3] 수
    [4] 목
    [5] 금
    [6] 토
   *[7] 일
}

## The journey

map = 지도
my-packs = 내 팩
my-packs-text = 팩은 레벨을 담은 폴더나 그것을 압축한 zip 파일입니다. 한 번 연 팩은 직접 뺄 때까지 여기에 남습니다.
map-best = 내 기록 { $count }수
map-made = { $count }수 진행 중
chapter-done = ‘{ $chapter }’ 완료
side-chamber = 곁굴 · { $puzzle }
lodestone = 자철석
lodestone-place = 광산의 맨 밑바닥
lodestone-waits = 마지막 레벨 ‘{ $level }’에 성공하면 끌어올릴 수 있습니다.
lodestone-raised = 이미 끌어올려 갱도 위에 걸어 두었습니다.
ending = 자철석을 끌어올렸습니다
raise-lodestone = 자철석 끌어올리기
see-ending = 엔딩 보기
skip = 건너뛰기
credits-made = 게임과 레벨, 한국어 문구는 언어 모델이 만들었습니다.
credits-problems = 동굴과 톱니바퀴의 규칙은 백준 온라인 저지 2933, 18500, 14891, 15662번 문제를 따릅니다.
credits-built = Rust와 Bevy, egui로 만들었습니다. 글꼴은 Inter, 아이콘은 Phosphor입니다.
credits-thanks = 플레이해 주셔서 고맙습니다.
endless-won = 성공
endless-tally = { $won ->
    [0] 아직 성공한 레벨 없음
   *[other] { $won }개 성공, 그중 별 세 개 { $perfect }개
}

## Opening

paste-here = 문제 입력, RON 레벨, 공유 코드를 여기에 붙여 넣으세요
play-pasted = 플레이
open-file = 파일 열기
open-folder = 폴더 열기
open-tip = 파일이나 폴더를 창에 끌어다 놓거나, 창에 바로 붙여 넣어도 됩니다.
recent = 최근 항목
cannot-open = 열 수 없습니다
page-back = 이전 부분
page-next = 다음 부분
page-of = 전체 { $count }부분 중 { $number }
working = 계산 중…
report-errors = 파일에 오류가 있습니다. 고칠 때까지 마지막으로 정상이던 판을 보여 줍니다.
report-warnings = 플레이할 수 있지만 경고가 있습니다.

## Playing

place = { $chapter } · { $number }/{ $count }
place-endless = 무한 모드 · 난이도 { $difficulty }
place-daily = 오늘의 기계 · { $weekday ->
    [1] 월요일
    [2] 화요일
    [3] 수요일
    [4] 목요일
    [5] 금요일
    [6] 토요일
   *[7] 일요일
}
place-pasted = 붙여 넣은 레벨
place-editor = 테스트 중
by-author = 만든 이: { $author }
goal = 목표
sandbox = 샌드박스
sandbox-goal = 목표 없음
sandbox-tally = 타임라인을 재생하거나 직접 수를 두세요.
moves-made = { $count ->
   *[other] 수
}
of-par = 최단 { $par }수
par-pending = 최단 계산 중…
par-unknown = 최단 알 수 없음
par-none = 풀이 없음
best-known = 알려진 최선 { $count }수
tally-left = { $have }개 남음
impossible = 이 레벨은 풀 수 없습니다.
impossible-detail = 가능한 모든 수순을 확인했습니다.
reached-before = { $made ->
    [0] 처음과 똑같은 상태입니다.
   *[other] { $made }수째와 똑같은 상태입니다.
}
type-moves = 수 입력: { $example }
play-typed = 입력한 수 두기
level-over = 레벨이 끝났습니다. 되돌리거나 처음부터 다시 하세요.
moves = 수순
no-moves = 아직 없습니다.
answer = 문제의 정답
timeline = 타임라인
speed = 속도
instant = 즉시
zoom-fit = 화면에 맞추기
start = 시작

goal-shatter = 보석 모두 깨기
tally-shatter = { $want }개 중 { $have }개 깨짐
goal-deliver = 보석 모두 바닥에 내리기
tally-deliver = { $want }개 중 { $have }개 도착, { $broken ->
    [0] 깨진 보석 없음
   *[other] { $broken }개 깨짐
}
goal-flatten = 모든 타일을 높이 { $height } 이하로 낮추기
tally-flatten = { $have ->
    [0] 선을 넘는 타일 없음
   *[other] 선을 넘는 타일 { $have }개
}
goal-shape = 윤곽선과 똑같이 만들기
tally-shape = { $have ->
    [0] 모든 칸 일치
   *[other] { $have }칸 다름
}
goal-place = { $want ->
    [1] 소켓에 보석 넣기
   *[other] 모든 소켓에 보석 넣기
}
tally-place = { $want }개 중 { $have }개 채움
loupe-now = 지금의 바퀴
loupe-after = 이렇게 던지면
loupe-some = { $heading } · { $count }개 중 { $shown }개
loupe-turn = { $number }번 바퀴가 { $way ->
        [cw] 시계 방향으로
       *[ccw] 반시계 방향으로
    } { $count ->
        [0] 돕니다.
        [1] 돌며 { $which }번을 함께 돌립니다.
       *[other] 돌며 { $count }개를 함께 돌립니다.
    }
loupe-contact = { $one }번과 { $other }번은 { $change ->
        [slip] 서로 놓습니다.
       *[grip] 맞물립니다.
    }
goal-lamps = 램프 모두 켜기
tally-top = 램프 { $want }개 중 { $have }개 켜짐
goal-south = { $want ->
    [0] 맨 위가 S인 바퀴 하나도 없게 만들기
   *[other] 맨 위가 S인 바퀴 정확히 { $want }개 만들기
}
tally-south = 현재 S { $have }개

throw-at = 높이 { $height }에 던지기
threw-left = 왼쪽에서, 높이 { $height }
threw-right = 오른쪽에서, 높이 { $height }
hit-nothing = 빗나감
hit-iron = 쇠에 맞고 튕김
hit-magnet = 자석에 튕김
hit-gem = 보석 깨짐
hit-mineral = 타일 1개 깨짐
hit-wheel = { $number }번 바퀴 회전{ $carried ->
    [0] {""}
   *[other] , 바퀴 { $carried }개 따라 돎
}
hit-and-fell = { $hit }, 타일 { $count }개 떨어짐
hit-and-pulled = { $hit }, 짐 { $count }개 끎
hit-and-lifted = { $hit }, 짐 { $count }개 들어 올림
hit-jam = 걸림: { $why }
will-jam = 걸릴 예정: { $why }
jammed = 걸렸습니다.
jammed-detail = { $why }. 아무것도 돌지 않았지만 한 수로 칩니다.
jam-holds-wheel = 돌아야 할 바퀴가 짐에 붙어 있음
jam-two-ways = 짐이 두 방향으로 끌림
jam-edge = 짐이 판 밖으로 나감
jam-blocked = 짐의 앞이 막혀 있음
jam-loads-meet = 두 짐이 부딪침
wheel = { $number }번 바퀴
turned-cw = { $number }번 바퀴 시계 방향
turned-ccw = { $number }번 바퀴 반시계 방향
carried = { $count ->
    [0] 혼자 회전
   *[other] 바퀴 { $count }개 함께 회전
}
grips = 맞물림
slips = 헛돎
will-grip = 맞물리게 됨
will-slip = 헛돌게 됨
will-light = 켜짐
will-go-out = 꺼짐
will-count = { $count }개가 됨
south-plaque = 맨 위의 S: { $have }개  ·  목표: { $want }개

hint-thinking = 이 상태를 계산하는 중…
hint-free = { $key } · 무료
hint-next-milestone = 다음 목표 보기
hint-next-move = 다음 수 보기
hint-cost = { $key } · 별 최대 { $stars }개
hint-par-missed = 아직 풀 수 있지만 최단인 { $par }수로는 안 됩니다. { $slip }번째 수에서 어긋났습니다.
hint-par-in-reach = 아직 최단인 { $par }수로 풀 수 있습니다.
hint-maybe-longer = 이대로 가면 풀리지만 최단이 아닐 수도 있습니다.
hint-none-found = 이 상태에서는 풀이를 찾지 못했습니다.
no-stars = 별 없음
hint-play = 두기
hint-hopeless = 이 상태에서는 더 이상 풀 수 없습니다. { $slip }번째 수에서 어긋났습니다.
hint-go-back = { $made ->
    [0] 처음으로 돌아가기
   *[other] { $made }수째로 돌아가기
}
hint-unsolvable = 이 레벨은 어떻게 해도 풀 수 없습니다.
hint-gave-up = 이 상태는 너무 복잡해서 계산할 수 없습니다.
milestone-fall = 표시된 부분이 { $rows }칸 떨어져야 합니다.
milestone-carry = 표시된 부분을 { $way ->
    [up] 들어 올려야
    [down] 끌어내려야
    [right] 오른쪽으로 옮겨야
   *[left] 왼쪽으로 옮겨야
} 합니다.
milestone-wheels = { $change ->
    [slip] { $one }번과 { $other }번 바퀴가 헛돌아야 합니다.
    [grip] { $one }번과 { $other }번 바퀴가 맞물려서 함께 돌아야 합니다.
   *[land] { $one }번 바퀴가 { $other }번 바퀴에 닿게 내려앉아야 합니다.
}
milestone-turn = { $number }번 바퀴가 { $way ->
    [cw] 시계 방향으로
   *[ccw] 반시계 방향으로
} 모두 { $count }칸 돌아야 합니다.
milestone-last-gem = 표시된 보석을 마지막에 깹니다.
milestone-last-tile = 표시된 타일을 마지막에 깹니다.
solution-question = 풀이를 볼까요?
solution-text = 풀이를 보면 이번 시도에서는 별을 받지 못합니다. 이미 받은 별은 그대로이고, 처음부터 다시 하면 모두 받을 수 있습니다.
solution-no = 계속 풀기
solution-yes = 보기
peeking = { $made }번째 수를 두기 전의 모습입니다. 손을 떼면 돌아갑니다.
mark-clear = 표시 지우기
mark-back = { $made ->
    [0] 표시한 처음으로
   *[other] 표시한 { $made }수로
}
throwers-to-par = 다음에 던질 차례: { $sides }
left-initial = 왼
right-initial = 오
outlook-heading = { $number }번 바퀴가 돌면
outlook-changes = { $turns }칸 뒤에 { $change ->
    [slip] 헛돎
   *[grip] 맞물림
}
outlook-parts = { $turns }칸 뒤에 떨어짐
outlook-never = { $change ->
    [slip] 계속 맞물림
   *[grip] 계속 헛돎
}
outlook-jams = { $turns ->
    [0] 걸림
   *[other] { $turns }칸 뒤에 걸림
}
lamp-lit = 켜져 있음
lamp-cw = 시계 방향으로 { $cw }칸, 또는 반대로 { $ccw }칸 남음
lamp-ccw = 반시계 방향으로 { $ccw }칸, 또는 반대로 { $cw }칸 남음
lamp-never = 이 바퀴에는 그런 톱니가 없습니다

won = 성공
won-perfect = 완벽합니다!
won-in-par = { $count }수 만에 풀었습니다. 이보다 짧은 풀이는 없습니다.
won-over-par = { $count }수 만에 풀었습니다. 최단은 { $par }수입니다.
won-with-hint = 힌트를 보고 { $count }수 만에 풀었습니다.
won-shown = 이렇게 풀 수 있습니다
won-shown-detail = 직접 다시 풀어 별을 받으세요.
best = 최고 기록은 { $count }수입니다.
lost = 보석이 깨졌습니다
lost-detail = 모든 보석을 깨지 않고 바닥까지 내려야 합니다.
lost-too-few-gems = 소켓을 채울 보석이 모자랍니다.
play-again = 다시 하기
replay = 리플레이
replays = 리플레이
replay-best = 내 최고 기록: { $count }수
replay-watch-best = 내 풀이 보기
replay-copy-code = 내 풀이를 담은 공유 코드 복사
replay-copy-moves = 수순 복사
replay-moves-copied = 수순을 클립보드에 복사했습니다.
replay-gif = GIF로 저장…
replay-code-tip = 이 코드를 붙여 넣은 사람은 레벨을 직접 풀지, 내 풀이를 볼지 고를 수 있습니다.
replay-offer = 직접 풀까요, 볼까요?
replay-theirs = 레벨과 함께 온 리플레이
replay-wins = 이 레벨에는 누군가 { $count }수 만에 푼 리플레이가 들어 있습니다.
replay-tries = 이 레벨에는 누군가 { $count }수까지 시도한 리플레이가 들어 있습니다.
replay-play-first = 레벨 풀기
replay-watch-theirs = 리플레이 보기
replay-later = 나중에 메뉴의 리플레이에서도 볼 수 있습니다.
replay-progress = { $count }수 중 { $made }수째입니다. 보기만 해서는 별을 받지 못합니다.
replay-pause = 일시 정지
replay-go-on = 이어서 보기
replay-again = 다시 보기
replay-close = 리플레이 닫기
replay-play-afresh = 직접 풀기
replay-left = 리플레이에 이어서 둔 수이므로 별을 받지 못합니다.
next = 다음
more-levels = 다른 레벨
take-back = 되돌리기

## Explain mode

lesson-waiting = 수를 두거나 한 수 앞으로 넘기세요
lesson-place = { $number }수째 · { $step } / { $steps }단계
lesson-back = 이전 단계
lesson-next = 다음 단계
pseudocode = 의사 코드
try-a-move = 다른 수 두어 보기
back-to-script = 대본으로 돌아가기
stop-presenting = 발표 끝내기
move-of = { $number } / { $count }수
move-tried = { $number }수째, 대본에 없는 수
step-of = { $number } / { $count }단계
level-of = 레벨 { $number } / { $count }
present = 발표
intro-place = { $title } · { $number } / { $count }
# One line for each step, in this order.
puzzle-cave-pseudocode =
    던지는 쪽부터 줄 탐색
    첫 타일 깨기 (쇠는 제외)
    바닥부터 이어진 타일 표시
    타일을 클러스터로 묶기
    떠 있음 ← 표시 없는 클러스터
    d ← 떠 있는 타일 밑 최소 간격
    그 클러스터 전체를 d칸 내리기
    합치고 던지는 쪽 바꾸기
puzzle-gears-pseudocode =
    다른 극: 맞물림, 계속 탐색
    같은 극: 헛돎, 이쪽은 중단
    손잡이부터 방향 번갈아 정하기
    모두 동시에 돌리기
    12시 방향의 S 톱니 세기
puzzle-machine-pseudocode =
    던지는 쪽부터 줄 탐색
    타일 깨기 또는 바퀴 치기
    맞물림을 따라 방향 번갈아 정하기
    짐 ← 맞물린 자석에 이어진 전부
    짐이 못 움직이면 걸림, 끝
    바퀴를 돌리고 짐 끌기
    헛돌게 된 접점은 놓기
    떠 있음 ← 받침 없는 클러스터
    최소 간격만큼 내리기
    새 접점 만들고 쪽 바꾸기
step-scan-left = 막대가 왼쪽에서 높이 { $height }의 줄로 들어와 { $count ->
    [0] 빈칸 없이 곧바로 부딪칩니다.
   *[other] 빈칸 { $count }개를 지납니다.
}
step-scan-right = 막대가 오른쪽에서 높이 { $height }의 줄로 들어와 { $count ->
    [0] 빈칸 없이 곧바로 부딪칩니다.
   *[other] 빈칸 { $count }개를 지납니다.
}
step-miss = 줄이 비어 있어 막대가 빗나갑니다. 그래도 한 수이므로 다음은 반대쪽에서 던집니다.
step-bounce = { $column }열의 쇠에 맞고 튕겨 나옵니다. 그래도 한 수입니다.
step-bounce-magnet = { $column }열의 자석에 맞고 튕깁니다. 그래도 한 수입니다.
step-break = { $column }열의 타일을 맞혀 깨뜨립니다.
step-support = 바닥에서부터 변이 맞닿은 타일을 따라가면, 바닥이 받치는 타일은 { $count }개입니다.
search-start = 바닥이 받치는 타일을 탐색합니다. 높이 1의 타일 { $count }개에 방문 표시를 하고 큐에 넣습니다: `{ $queue }`.
search-take = 큐의 맨 앞에서 { $which }번 타일을 { $count ->
    [1] 꺼냅니다.
   *[other] 차례로 꺼냅니다.
}
search-add = { $count ->
    [0] 새로 만난 이웃은 없습니다.
   *[other] 새로 만난 이웃 { $which }번에 방문 표시를 하고 맨 뒤에 넣습니다.
}
search-queue = 이제 큐는 `{ $queue }`입니다.
search-plate = 큐: { $count ->
    [0] 비어 있음
   *[other] [ { $queue } ]
}  ·  방문: { $visited }개
step-clusters = 변이 맞닿은 타일은 하나의 클러스터입니다. 클러스터는 모두 { $count }개입니다.
step-loose = { $count ->
    [0] 모든 클러스터가 바닥에 닿아 있어 아무것도 떨어지지 않습니다.
   *[other] { $which }번 클러스터는 높이 1에 타일이 없습니다. 떠 있으므로 이번에 떨어집니다.
}
step-loose-in-turn = { $which }번 클러스터는 높이 1에 타일이 없어 떨어집니다. { $others }번 클러스터({ $count }개)도 떠 있지만 그대로 남습니다. 이 동굴에서는 한 번 던질 때 왼쪽 위부터 읽어 첫 번째 것만 떨어집니다.
step-gaps = 밑이 드러난 타일 아래의 간격은 왼쪽부터 { $gaps }칸입니다. 클러스터는 그중 가장 작은 { $least }칸만큼 떨어지고 멈춥니다.
step-many-gaps = 밑이 드러난 타일 아래의 간격은 { $count }곳이고, 가장 큰 것은 { $most }칸입니다. 클러스터는 가장 작은 { $least }칸({ $column }열)만큼 떨어지고 멈춥니다.
step-own-gaps = 클러스터마다 자기의 가장 작은 간격만큼 떨어집니다. 간격은 모두 멈춘 자리까지 잽니다.
step-gaps-of = { $which }번은 { $gaps }칸 중 { $least }칸입니다.
step-least-of = { $which }번은 { $least }칸입니다.
step-fall-of = { $which }번은 { $rows }칸 떨어집니다.
step-run = 움직이기 전에 판정합니다. { $left }번 바퀴부터 { $right }번 바퀴까지 접점 { $count }곳 모두 극이 달라 맞물립니다.
step-contacts = 움직이기 전에 판정합니다. 표시한 접점 { $count }곳 모두 극이 달라 맞물립니다.
step-machine-resting = { $which }번 클러스터({ $count }개)는 바닥에 닿지 않지만, 헛도는 바퀴 위에 얹혀 있습니다.
part-of-tiles =
    { $width }열 중 { $left }~{ $right }열
    높이 { $height } 중 { $low }~{ $high }
part-of-train =
    바퀴
    { $count }개 중
    { $first }~{ $last }
pointed-cell = { $tile ->
    [mineral] 미네랄
    [gem] 보석
    [iron] 쇠
    [north] N 자석
    [south] S 자석
   *[air] 빈칸
} · { $column }열, 높이 { $height }
pointed-wheel = { $number }번 바퀴 · { $digits }
pointed-tooth = { $number }번 바퀴 · { $hour }시 방향 { $pole }극, 인덱스 { $index }
step-fall = 클러스터 전체가 모양 그대로 { $rows }칸 떨어집니다.
step-falls = 클러스터 { $count }개가 모양 그대로 한꺼번에 떨어집니다.
step-fuse = 떨어진 클러스터는 이제야 맞닿은 타일과 합쳐집니다. 다음은 반대쪽에서 던집니다.
step-compare = 움직이기 전에 판정합니다. { $left }번 바퀴의 { $left_pole }극(인덱스 2)과 { $right }번 바퀴의 { $right_pole }극(인덱스 6)이 마주 봅니다. { $contact ->
    [grip] 극이 달라 맞물립니다.
   *[slip] 극이 같아 헛돌고, 이쪽 연쇄는 여기서 끝납니다.
}
step-directions = { $turn } 회전입니다. { $count ->
    [0] 따라 도는 바퀴는 없습니다.
   *[other] 따라 도는 바퀴 { $count }개는 이웃과 반대 방향으로 돕니다.
}
step-turn = 바퀴 { $count }개가 한 번에 한 칸 돕니다. 시계 방향이면 덱의 마지막 원소가 맨 앞으로, 반시계 방향이면 첫 원소가 맨 뒤로 갑니다.
step-count = 12시 방향의 톱니, 곧 덱의 인덱스 0을 셉니다. S인 바퀴는 { $count }개입니다.
step-score = 12시 방향이 S이면 1~4번 바퀴는 각각 1, 2, 4, 8점입니다. 합계는 { $score }점입니다.
step-strike = 막대가 { $number }번 바퀴를 칩니다. { $way ->
    [cw] 왼쪽에서 온 막대는 바퀴를 시계 방향으로 돌립니다.
   *[ccw] 오른쪽에서 온 막대는 바퀴를 반시계 방향으로 돌립니다.
}
step-contact = 움직이기 전에 판정합니다. { $one }번 바퀴의 { $one_pole }극과 { $other }번 바퀴의 { $other_pole }극이 마주 봅니다. { $contact ->
    [grip] 극이 달라 맞물립니다.
   *[slip] 극이 같아 헛돕니다.
}
step-machine-turn = 바퀴 { $count }개가 한 번에 한 칸 돕니다.
step-let-go = { $count ->
    [0] 맞물림이 모두 그대로여서 떨어지는 것은 없습니다. 다음은 반대쪽에서 던집니다.
   *[other] 맞물려 있던 접점 { $count }곳이 이제 헛돕니다. 헛도는 접점은 무게를 버티지 못합니다.
}
step-magnet = { $number }번 바퀴의 { $tooth }극이 자석의 { $pole }극과 마주 봅니다. { $contact ->
    [grip] 서로 달라 맞물리므로 바퀴가 자석을 끕니다.
   *[slip] 서로 같아 헛돌므로 자석은 끌리지 않습니다.
}
step-magnets = 도는 바퀴가 자석과 { $count }곳에서 닿습니다. 그중 극이 다른 곳은 { $grips }곳이고, 맞물린 자석만 끌립니다.
step-loads = 자석에 이어진 모든 것이 그 자석의 짐입니다. { $count ->
    [1] 이 짐은 바퀴의 테가 움직이는 대로 { $way ->
        [Up] 위로
        [Down] 아래로
        [Right] 오른쪽으로
       *[Left] 왼쪽으로
    } 끌립니다.
   *[other] { $count }곳에서 저마다 바퀴의 테가 움직이는 쪽으로 끕니다.
}
step-jam = 기계가 걸립니다({ $why }). 아무것도 움직이지 않고, 다음은 반대쪽 차례입니다.
step-turn-and-pull = 바퀴 { $count }개가 한 칸 돌고, 짐도 저마다 한 칸 움직입니다.
step-release = 자석과 맞물렸던 접점 { $count }곳이 이제 헛돕니다. 헛도는 접점은 무게를 버티지 못합니다.
step-machine-support = 바닥에서부터 변이 맞닿은 칸을 따라가되 헛도는 접점은 건너지 않습니다. 바닥이 받치는 칸은 { $count }개입니다.
step-machine-clusters = 변을 맞댄 것은 그곳에서 헛돌지 않는 한 한 클러스터입니다. 모두 { $count }개입니다.
step-machine-loose = { $count ->
    [0] 모든 클러스터가 바닥에 서 있거나 다른 클러스터에 얹혀 있습니다. 떨어지는 것은 없습니다.
   *[other] { $which }번 클러스터는 매달린 곳도 얹힌 곳도 없어서 떨어집니다.
}

## Help

keys = 단축키
puzzle-cave-heading = 동굴
puzzle-cave-rules = 막대는 왼쪽과 오른쪽에서 번갈아 던지며, 빗나가도 한 수입니다. 막대는 그 줄의 첫 타일을 깨지만 쇠는 깨지 못합니다. 바닥에 닿은 타일이 없는 클러스터는 타일 하나라도 어딘가에 얹힐 때까지 한 덩어리로 떨어집니다.
puzzle-gears-heading = 톱니바퀴
puzzle-gears-rules = 손잡이가 달린 바퀴를 한 칸씩 돌리세요. 마주 보는 극이 다르면 맞물려서 이웃 바퀴가 반대로 돌고, 이 연쇄는 처음 헛도는 곳까지 이어집니다. 모든 접점은 바퀴가 움직이기 전에 판정합니다.
puzzle-machine-heading = 기계
puzzle-machine-rules = 바퀴가 든 동굴입니다. 막대에 맞은 바퀴는 왼쪽에서 맞으면 시계 방향으로, 오른쪽에서 맞으면 반대로 돕니다. 옆이나 위아래로 맞닿은 바퀴는 맞물리거나 헛돕니다. 맞물림은 회전을 전하고 무게를 버티며, 헛돌면 놓습니다. 바퀴는 맞닿은 타일에 늘 고정됩니다.
help-magnets = 자석
help-magnets-text = 자석은 극이 하나이고 깨지지 않으며, 맞닿은 타일에 고정됩니다. 도는 바퀴는 맞물린 자석을 거기 이어진 것과 함께 테가 움직이는 쪽으로 한 칸 끕니다. 그 짐이 막히거나 두 방향으로 끌리거나 도는 바퀴를 붙들고 있으면 기계가 걸립니다. 그러면 아무것도 움직이지 않지만 한 수로 칩니다.
help-mouse = 마우스
help-mouse-text = 줄을 클릭하면 막대를 던집니다. 손잡이가 달린 바퀴는 한쪽을 클릭하거나 잡고 돌리면 돕니다. 스크롤로 확대·축소하고 드래그로 화면을 옮기세요.
help-gamepad = 게임패드
help-gamepad-text = 방향 패드로 조준하고 선택합니다. A는 던지기, 범퍼는 돌리기, X는 되돌리기, Y는 힌트, 트리거는 한 수씩 이동, Start는 메뉴입니다.
help-stars = 최단 수로 풀면 별 세 개, 최단보다 두 수까지 더 쓰면 두 개, 풀기만 하면 한 개를 받습니다. 힌트는 다음 수를 보기 전까지 무료입니다. 처음부터 다시 하기 전까지는 다음 수를 보면 최대 두 개만 받고, 풀이를 보면 별을 받지 못합니다. 접점이나 램프를 가리키면 앞을 내다보고, 되돌리기를 누르고 있으면 엿볼 수 있습니다. 숫자 키는 그 높이를 조준하거나 그 바퀴를 고릅니다.
credits = 크레딧
credits-text = Lodestone { $version } 버전은 Bevy 엔진과 egui로 만든 자유 소프트웨어입니다. 항목을 고르면 라이선스를 볼 수 있습니다.
credits-fonts = 글꼴
credits-libraries = 라이브러리

## Settings

general = 일반
language = 언어
language-system = 시스템
theme = 테마
theme-dark = 어둡게
theme-light = 밝게
theme-contrast = 고대비
theme-print = 인쇄용
ui-scale = 인터페이스 크기
effects-volume = 효과음
music-volume = 음악
ambience-volume = 배경음
muted = 모든 소리 끄기
fullscreen = 전체 화면
reduced-motion = 움직임 줄이기
fall-preview = 던지면 떨어질 타일 표시
ghosts = 떨어질 자리 표시
show-outlook = 가리킨 접점과 램프의 앞날 표시
show-throwers = 다음에 던질 차례 표시
allow-planning = 되돌리기를 눌러 엿보기와 위치 표시
press-a-key = 키를 누르세요
rebind = { $action } 키
key-swapped = 그 키를 쓰던 ‘{ $action }’의 키는 이제 { $key }입니다.
reset-keys = 모든 키 초기화
no-hangul-font = 이 시스템에 한글 글꼴이 없어 게임을 영어로 표시합니다. fonts-nanum(Debian, Ubuntu) 또는 Noto Sans CJK를 설치한 뒤 다시 실행하세요.
save-damaged = 저장 파일을 읽을 수 없어 새로 만들었습니다. 기존 파일은 { $path }에 보관했습니다.
save-newer = 더 새로운 Lodestone 버전의 저장 파일이어서 그대로 두었습니다. 이 버전은 { $path }에 저장하며, 새 버전을 실행하면 합쳐집니다.
save-failed = { $path }에 저장할 수 없습니다: { $why }. 게임이 켜져 있는 동안에는 기록이 유지되며, 저장을 계속 시도합니다.

## The editor

untitled = 제목 없음
name-unsaved = { $name } (저장 안 됨)
save = 저장
save-as = 새로 저장
test = 테스트 (Tab)
back-to-editing = 편집 (Tab)
show-text = RON 텍스트 보기
result-as-goal = 목표로 지정
moves-as-script = 스크립트로 기록
level-title = 제목
level-note = 설명
level-hint = 힌트
too-long-for-field = { $start } 내용이 길어서 텍스트에서만 고칠 수 있습니다.
mend-text = 텍스트의 오류를 고치면 도구가 다시 나타납니다.
tool-pen = 펜 (오른쪽 버튼은 지우개)
tool-rectangle = 사각형
tool-fill = 채우기
tool-select = 선택 및 이동
tool-mirror = 선택 영역 또는 동굴 전체 좌우 반전
tool-line = 기준선 옮기기
tool-shape = 윤곽선 그리기
tool-sockets = 소켓 표시하기
combine-goals = 목표 합치기({ $most }개까지)
mineral = 미네랄
gem = 보석
iron = 쇠
magnet = 자석 { $pole }
erase = 지우개
goal-name-shatter = 깨기
goal-name-deliver = 내리기
goal-name-place = 넣기
goal-name-flatten = 낮추기
goal-name-shape = 모양
goal-name-top = 램프
goal-name-south = S 세기
goal-name-none = 없음
first-side = 첫 막대
left = 왼쪽
right = 오른쪽
gravity = 중력
gravity-together = 함께
gravity-one = 한 수에 하나
edge-left = 왼쪽 열
edge-right = 오른쪽 열
edge-top = 맨 윗줄
edge-bottom = 맨 아랫줄
edge-grow = { $edge } 추가
edge-shrink = { $edge } 삭제
wheel-add = 다음 자리에 바퀴 추가
wheel-remove = 이 바퀴 삭제
wheel-left = 왼쪽으로 이동
wheel-right = 오른쪽으로 이동
wheel-ccw = 반시계 방향 회전
wheel-cw = 시계 방향 회전
wheel-crank = 손잡이 있음
wheel-tip = 톱니를 클릭하면 극이, 축을 클릭하면 손잡이 유무가, 램프를 클릭하면 목표가 바뀝니다.
wheel-lamp = 램프 바꾸기
wheel-flip = { $tooth }번째 톱니의 극 바꾸기
wheel-flip-all = 모든 톱니의 극 바꾸기
tool-wheels = 바퀴
tool-wheels-tip = 칸을 클릭하면 바퀴를 놓고, 톱니를 클릭하면 극이 바뀝니다. 드래그로 옮기고 오른쪽 버튼으로 지웁니다.
status-loose = 떠 있는 타일 있음
status-loose-detail = 표시된 타일을 바닥과 잇거나 떨어뜨리세요.
settle = 떨어뜨리기
status-holds = 아직 할 일 없음
status-holds-detail = 이미 목표를 이룬 상태입니다. 판을 고치거나 목표를 바꾸세요. ‘깨기’와 ‘내리기’에는 보석이 필요합니다.
status-unplayable = 아직 플레이할 수 없음
status-solving = 푸는 중…
status-solved = 풀 수 있음, 최단 { $par }수
status-winnable = { $best }수에 풀 수 있음 · 최단은 { $least }수 이상
status-stopped = 탐색을 멈췄습니다. solve 명령은 더 오래 탐색합니다.
status-solved-detail = 최단 풀이는 { $count }가지{ $ideas }입니다. 예: { $moves }. 무작위로 두어 최단 수 안에 풀 확률은 { $random }%입니다.
status-ideas = , 발상은 { $count }가지
status-ideas-at-least = , 발상은 { $count }가지 이상
status-rival = 다른 발상으로도 같은 수에 이깁니다
status-rival-detail = 다른 발상: { $rival }. 의도한 풀이: { $own }.
status-intended-loses = 의도한 풀이로는 이제 이길 수 없습니다
status-intended-beaten = 의도한 풀이보다 짧은 풀이가 있습니다
step-through = 한 수씩 보기
take-shortcut = 이 수순으로 바꾸기
status-moves-lose = 파일의 수순으로는 이제 이길 수 없습니다. 이기는 수순: { $moves }
status-shortcut = 파일의 수순은 { $own }수이지만 더 짧은 풀이가 있습니다: { $moves }
design = 풀이기와 함께 다듬기
design-tab-solutions = 풀이
design-ideas = 발상
design-more-ideas = 이 밖에도 더 있을 수 있습니다.
design-idle-throws = 괄호 안의 던지기는 차례만 넘기는 헛수입니다.
intended = 의도한 풀이
mark-intended = 의도한 풀이로 표시
unmark-intended = 표시 지우기
feat = { $feat ->
    [Slip] 미끄러짐
    [Pull] 끌기
   *[Lift] 들어 올리기
}
design-solutions = 최단 풀이
design-first-moves = 최단으로 이길 수 있는 첫수
design-idle = 없어도 되는 것
design-idle-count = { $count ->
    [0] 없습니다. 모두 쓸모가 있습니다.
   *[other] 판에 표시한 { $count }개입니다. 그중 어느 하나를 빼도 됩니다.
}
design-unknown = 이 레벨에서는 알 수 없습니다.
design-unsolved = 레벨을 이길 수 있게 되면 여기에 발상과 풀이가 나옵니다.
design-changes = 바꿔 볼 곳
design-needs-goal = 먼저 레벨에 목표를 정하세요.
design-aim = 방향
aim-harder = 더 어렵게
aim-harder-tip = 쓸모 있는 수를 늘리고, 그다음 풀이를 줄입니다
aim-tighter = 더 빈틈없이
aim-tighter-tip = 최단 수는 줄이지 않고 풀이를 줄입니다
aim-easier = 더 쉽게
aim-easier-tip = 무작위로 두어 이길 확률을 높입니다
design-demands = 조건
demand-idle = 헛수 늘리지 않기
demand-idle-tip = 헛수는 차례만 넘기는 던지기입니다.
demand-wheels = 모든 바퀴에 쓸모
demand-wheels-tip = 어느 바퀴든 빼거나 쇠로 바꾸면 풀이가 달라져야 합니다.
demand-feat-tip = 모든 최단 풀이에서 { $feat ->
    [Slip] 접점이 미끄러져 무언가가 떨어져야 합니다.
    [Pull] 바퀴가 자석을 옮겨야 합니다.
   *[Lift] 바퀴가 자석을 들어 올려야 합니다.
}
demand-intended = 의도한 풀이 유지
demand-intended-tip = 의도한 수순이 여전히 최단 풀이여야 합니다.
design-lock = 칸과 바퀴 잠그기
design-unlock = 모두 풀기
design-locking = 판을 누르거나 끌어서 잠그세요.
design-locked = { $count ->
    [0] 잠근 곳이 없습니다.
   *[other] { $count }곳 잠금
}
design-suggest = 제안 받기
design-suggest-tip = 한 군데씩 모두 바꿔 봅니다.
design-improve = 개선하기
design-improve-tip = 최대 30초 동안 여섯 군데까지 이어서 바꿔 봅니다.
design-stop = 멈추기
design-searching = 찾는 중…
design-choose = 가리키면 위치가 보이고, 누르면 적용됩니다.
design-cut-short = 탐색이 멈출 때까지 찾은 것이 없습니다.
design-no-suggestion = 한 군데만 바꿔서는 안 됩니다. ‘개선하기’를 쓰거나 조건을 줄여 보세요.
design-no-improvement = 그렇게 되는 변경을 찾지 못했습니다. 조건이나 잠금을 줄여 보세요.
change-cell = { $column }열, 높이 { $height } 칸을 { $tile ->
    [mineral] 미네랄로
    [gem] 보석으로
    [iron] 쇠로
    [N] N극 자석으로
    [S] S극 자석으로
   *[air] 빈칸으로
}
change-socket = { $column }열, 높이 { $height }의 소켓을 { $to_column }열, 높이 { $to_height } 칸으로
change-tooth = { $wheel }번 바퀴의 { $tooth ->
    [1] 위
    [2] 오른쪽 위
    [3] 오른쪽
    [4] 오른쪽 아래
    [5] 아래
    [6] 왼쪽 아래
    [7] 왼쪽
   *[8] 왼쪽 위
} 톱니를 { $pole }극으로
effect-par = 최단 수 { $figure }
effect-solutions = 풀이 { $figure }
effect-ideas = 발상 { $figure }
effect-idle = 헛수 { $figure }
effect-random = 무작위 승률 { $figure }
status-unsolvable = 풀 수 없음
status-unsolvable-detail = 가능한 수순을 모두 따져 보았지만 풀이가 없습니다. 마법봉의 ‘제안 받기’가 이길 수 있게 바꿀 곳을 찾아 줍니다.
status-gave-up = 너무 복잡해 계산 불가
status-gave-up-detail = 풀이를 찾지 못했고, { $least }수보다 짧은 풀이는 없습니다. 그래도 레벨을 저장하고 플레이할 수 있습니다.
status-sandbox-detail = 목표가 없습니다. 테스트에서 수를 둔 다음 스크립트나 목표로 남기세요.
level-saved = { $path }에 저장했습니다
level-not-saved = { $path }에 저장할 수 없습니다: { $why }. 작업 내용은 그대로 있으니 ‘새로 저장’을 사용해 보세요.
unsaved = 저장하지 않은 변경 사항
unsaved-text = 나가기 전에 이 레벨을 저장하시겠습니까?
discard = 버리기
conflict = 파일이 바뀌었습니다
conflict-text = 파일을 연 뒤에 다른 프로그램이 내용을 바꿨습니다. 덮어써도 바뀐 내용은 사본으로 남고, 불러온 뒤에도 되돌릴 수 있습니다.
theirs-kept = 다른 프로그램이 바꾼 내용은 { $path }에 보관했습니다
overwrite = 덮어쓰기
take-theirs = 불러오기
draft = 저장하지 않은 작업
draft-text = { $name }의 변경 사항을 저장하지 않은 채 Lodestone이 종료되었습니다.
recover = 복구
later = 나중에
draft-failed = 이 레벨의 복구용 사본을 보관할 수 없습니다: { $why }

## The file dialog

files-pinned = 고정됨
files-places = 위치
files-devices = 이동식 장치
files-drives = 드라이브
files-home = 홈
files-desktop = 바탕 화면
files-documents = 문서
files-downloads = 다운로드
files-audio = 음악
files-pictures = 사진
files-videos = 동영상
files-pin = 고정
files-unpin = 고정 해제
files-rename = 이름 변경
files-selected = 선택 항목:
files-name = 파일 이름:
# Follows a file's path.
files-overwrite = 파일이 이미 있습니다. 덮어쓰시겠습니까?
files-empty-name = 이름을 입력하세요
files-name-taken = 이미 있는 이름입니다

## Export

export-kind = 형식
export-picture = 그림
export-strip = 연속 그림
export-worksheet = 학습지
export-page = 웹 페이지
export-as-page = 웹 페이지로 내보내기
export-scope = 범위
export-level = 이 레벨
export-chapter = 이 장
export-pack = 팩 전체
export-alone = 실수 없이
export-page-extent = 한 페이지에 레벨 { $levels }개, 그림 { $pictures }장
export-attempt = 이번 시도
export-best = 내 최고 기록
export-solution = 풀이
export-range = 구간
export-move = 수
export-step = 단계
export-columns = 가로 칸 수
export-auto = 자동
export-length = 영상 길이는 { $minutes ->
    [0] { $seconds }초입니다.
   *[other] { $minutes }분 { $seconds }초입니다.
}
export-extent = { $panels ->
    [1] {""}
   *[other] 그림 { $panels }장,{" "}
}{ $width } × { $height }픽셀
export-size = 크기
export-fps = 초당 프레임
export-explain = 단계별 해설 포함
export-save = 파일 선택 후 내보내기
exporting = 내보내는 중…
export-done = { $path } 파일로 내보냈습니다
export-failed = 내보내지 못했습니다: { $why }
sheet-par = 최단 { $par }수입니다.
sheet-best = { $count }수면 풀 수 있습니다.
sheet-script = { $count ->
    [0] 수를 골라 두어 보고 결과를 구하세요.
   *[other] 다음 수순의 결과를 구하세요: { $moves }
}
page-contents = 목차
page-all = 모두 보기
page-intro = 도입
page-link = 이 단계로 가는 링크
page-code = 공유 코드
page-copied = 복사됨
page-goal = 목표: { $goal }. { $count ->
    [0] {""}
   *[other] 먼저 풀어 보세요. { $count }수 풀이가 이어집니다.
}
page-picture = { $puzzle }, { $when ->
    [start] 시작 상태
    [step] { $label }단계
   *[move] { $label }수째를 둔 뒤
}. 한 줄씩 글로 적으면: { $lines }

## Checking an answer

compare-text = 문제의 입력과 내 프로그램의 출력을 붙여 넣으세요. 정답과 다른 곳을 판에 표시합니다.
compare-input = 입력
compare-answer = 내 답
compare-input-hint = 문제의 입력
compare-answer-hint = 내 프로그램의 출력
compare-go = 비교
answer-size = 답은 { $columns }칸씩 { $rows }줄이어야 하며, 각 칸은 . 또는 x입니다.
answer-not-a-number = 답은 숫자 하나여야 합니다.
answer-right = 정답입니다.
answer-number = 입력한 답은 { $yours }이지만 정답은 { $right }입니다.
answer-cells = 화면은 정답입니다. 표시된 { $count }칸이 정답과 다릅니다.
answer-suspect = 예상 원인: { $advice }
side-by-side = 나란히 보기
run-right = 규칙대로
run-wrong = 실수: { $mistake }
runs-agree = 두 실행의 결과가 끝까지 같아서, 이 수순에서는 이 실수가 드러나지 않습니다.
runs-part = { $number }수째를 둔 뒤에 처음으로 결과가 달라집니다.
runs-part-here = 여기서 두 실행이 갈립니다. { $why }
run-before = 돌기 전
run-after = 돈 뒤
run-wheels = { $which }번 바퀴가 돕니다. 지금까지의 답은 { $answer }입니다.
run-cells = { $thrown }. X로 표시한 { $count }칸이 틀렸습니다.
export-runs = 연속 그림 저장

mistake-falls-again = 착지 후 또 낙하
advice-falls-again = 클러스터가 멈춘 뒤에도 타일이 계속 떨어집니다. 모든 타일을 같은 거리만큼 한 번만 옮기고, 그 뒤에는 탐색을 끝내세요.
mistake-never-falls = 떨어지지 않음
advice-never-falls = 아무것도 떨어지지 않습니다. 타일이 깨진 뒤 바닥에 닿지 않은 클러스터는 떨어져야 합니다.
mistake-only-after-split = 갈라질 때만 검사
advice-only-after-split = 클러스터 수가 늘 때만 낙하를 검사합니다. 바닥에 닿은 유일한 타일을 잃은 클러스터는 갈라지지 않고도 떨어집니다.
mistake-lowest-row-only = 맨 아랫줄만 검사
advice-lowest-row-only = 클러스터의 맨 아랫줄만 검사합니다. 더 높은 타일이 먼저 닿을 수도 있습니다.
mistake-column-bottoms-only = 열의 맨 아래만 검사
advice-column-bottoms-only = 각 열의 맨 아래 타일만 검사합니다. 안쪽 타일이 턱에 걸릴 수도 있습니다.
mistake-first-ledge-only = 첫 턱까지만 검사
advice-first-ledge-only = 각 열을 위에서부터 첫 턱까지만 검사합니다. 그 턱 아래로 뻗은 부분이 먼저 닿을 수도 있습니다.
mistake-stopped-by-itself = 자기 타일에 막힘
advice-stopped-by-itself = 클러스터가 자기 타일에 막혀 멈춥니다. 격자에서 클러스터를 먼저 지운 뒤 낙하 거리를 재세요.
mistake-only-above-hit = 맞은 곳 위만 검사
advice-only-above-hit = 맞은 곳 위의 클러스터만 검사합니다. 옆이나 아래의 클러스터도 떨어질 수 있습니다.
mistake-some-neighbours-only = 일부 이웃만 검사
advice-some-neighbours-only = 맞은 곳의 이웃 중 일부만 검사합니다. 떨어질 클러스터는 어느 쪽에든 있을 수 있습니다.
mistake-grounded-too-early = 너무 이른 바닥 판정
advice-grounded-too-early = 높이 2를 바닥으로 봅니다. 높이 1에 타일이 있어야 클러스터가 떨어지지 않습니다.
mistake-falls-one-row = 한 칸만 낙하
advice-falls-one-row = 클러스터가 한 칸만 떨어집니다. 무언가에 막힐 때까지 떨어져야 합니다.
mistake-ignores-tiles = 다른 타일 통과
advice-ignores-tiles = 클러스터가 다른 타일을 뚫고 바닥까지 떨어집니다. 멈춰 있는 타일에 얹히면 멈춰야 합니다.
mistake-sticks-to-walls = 벽에 달라붙음
advice-sticks-to-walls = 클러스터가 옆면만 닿아도 멈춥니다. 밑에서 받칠 때만 멈춰야 합니다.
mistake-same-side = 한쪽에서만 던짐
advice-same-side = 던지는 쪽이 바뀌지 않습니다. 빗나가더라도 던질 때마다 바뀌어야 합니다.
mistake-heights-from-top = 높이를 위부터 셈
advice-heights-from-top = 높이를 위에서부터 셉니다. 높이 1은 입력의 마지막 줄입니다.
mistake-rows-for-columns = 줄과 열 혼동
advice-rows-for-columns = 범위에서 줄 수와 열 수가 뒤바뀌었습니다. 여기서는 막대가 줄 수만큼의 열까지만 닿습니다.
mistake-judged-after-turning = 돌린 뒤에 판정
advice-judged-after-turning = 바퀴를 돌린 뒤에 극을 비교합니다. 모든 접점을 먼저 판정한 다음 돌리세요.
mistake-runs-past-slip = 헛돎 무시
advice-runs-past-slip = 연쇄가 헛도는 곳을 지나 계속됩니다. 처음 헛도는 곳 너머는 움직이지 않아야 합니다.
mistake-same-direction = 같은 방향 회전
advice-same-direction = 방향이 번갈아 바뀌지 않습니다. 따라 도는 바퀴는 이웃과 반대로 돌아야 합니다.
mistake-direction-flipped = 뒤집힌 시작 방향
advice-direction-flipped = 한쪽 연쇄에서 바꾼 방향으로 반대쪽 연쇄를 시작합니다. 양쪽 모두 처음 돌린 바퀴의 방향에서 시작하세요.
mistake-directions-kept = 이전 방향이 남음
advice-directions-kept = 이전 회전의 방향이 남아 있어서 멈춰 있어야 할 바퀴가 또 돕니다. 회전할 때마다 방향을 초기화하세요.
mistake-wrong-teeth = 엉뚱한 톱니 비교
advice-wrong-teeth = 엉뚱한 톱니를 비교합니다. 바퀴의 셋째 톱니는 다음 바퀴의 일곱째 톱니와 마주 봅니다.
mistake-reversed-clockwise = 회전 방향 반대
advice-reversed-clockwise = 시계 방향과 반시계 방향이 뒤바뀌었습니다. 시계 방향으로 돌리면 문자열의 마지막 자리가 맨 앞으로 옵니다.
