// Written by `python -m tools.contract` from app/operations. Do not edit.

export interface ActionReply {
  outcome: "done" | "refused" | "stale" | "repeated";
  state: GameState;
  transfers: TransferState[];
  said: Message[];
  refusal: RefusalState | null;
}

export interface Advice {
  kind: "habit" | "mistake";
  id: string;
  amount: number;
  games: number;
}

export interface Analysis {
  options: OptionData[];
}

export interface AttemptState {
  kind: "puzzle" | "lesson" | "chapter" | "retry";
  subject: string;
}

export interface AutoplayAction {
  revision: number;
  request?: string | null;
  type: "autoplay";
  on?: boolean | null;
}

export interface BackupPart {
  name: string;
  media_type: string;
  text: string;
  next: number | null;
  share: number;
}

export interface BadLuckData {
  move: number;
  card: string;
  cost: number;
  text: Message[];
}

export interface Bests {
  best_ms: number | null;
  fewest_moves: number | null;
  mean_ms: number | null;
  mean_moves: number | null;
}

export interface Calendar {
  days: Record<string, "won" | "begun">;
  unaided: string[];
  streak: number;
  best_streak: number;
  prefers_gentle: boolean;
}

export interface CardsUp {
  cards: number;
  average: number;
  best: number;
  games_a_point: number;
  points: number[];
  first_at: number;
  last_at: number;
}

export interface ChapterState {
  id: string;
  title: Message;
  habit: string | null;
  theme: string | null;
  parts: PartState[];
}

export interface ClockReply {
  clock: ClockState;
  revision: number;
}

export interface ClockState {
  elapsed_ms: number;
  running: boolean;
}

export interface CoachStatus {
  newcomer: boolean;
}

export interface Contest {
  theirs: Result;
  yours: Result;
}

export interface CorrectAction {
  revision: number;
  request?: string | null;
  type: "correct";
  move: number;
  turned: string;
}

export interface Course {
  chapters: ChapterState[];
  done: string[];
  next: PartState | null;
  can_retry: boolean;
  other_rules: Message | null;
}

export interface DecisionData {
  move: number;
  played: string;
  words: Message;
  grade: string;
  cost: number | null;
  mistake: string | null;
  habit: "go-up" | "waste-first" | "keep-a-space" | "untangle" | "different-ranks" | "dig" | "low-cards" | "ending" | null;
  text: Message;
  reason: Message[];
  reach: Message | null;
  better: StageData[];
  rest: StageData[];
  luck: Message | null;
}

export interface Described {
  name: string;
  key: string;
  pile_word: string;
  piles: number;
  depth: number;
  packs: number;
  foundation_suits: string;
  down_foundations: number;
  stock_size: number;
  aces_up: boolean;
  build: "any" | "suit" | "alternate" | "none";
  runs: boolean;
  spaces: "any" | "kings";
  refill: "none" | "waste" | "waste-or-stock";
  one_card_waste: boolean;
  redeals: number;
  house_rules: Record<string, boolean | number | string>;
  house_rule_words: Message[];
  has_stock: boolean;
  longest_pile: number;
  heaps: boolean;
  closed_piles: Record<string, Message>;
  other_names: string[];
  house_rule_options: HouseRuleOption[];
}

export interface Descriptions {
  games: Described[];
}

export interface Download {
  name: string;
  media_type: string;
  text: string;
}

export interface Family {
  games: FamilyMember[];
}

export interface FamilyMember {
  name: string;
  in_progress: NamedGame | null;
  unfinished: NamedGame[];
}

export interface FoundationState {
  suit: string;
  direction: "up" | "down";
  cards: string[];
  needs: string | null;
}

export interface GameState {
  obvious: Record<string, string>;
  obvious_runs: Record<string, string>;
  sent_up: Record<string, string>;
  foundation_choices: string[];
  homes: Record<string, string>;
  rules: RulesState;
  tableau: string[][];
  foundations: FoundationState[];
  waste: string[];
  stock: number;
  stock_known: boolean;
  unseen: string[] | null;
  redeals_left: number;
  needed: string[];
  legal: MoveState[];
  shortcuts: MoveState[];
  liftable: Record<string, number>;
  won: boolean;
  stuck: boolean;
  pointless: boolean;
  can_finish: boolean;
  id: string;
  revision: number;
  deal: string | null;
  kind: "normal" | "graded" | "daily" | "lesson" | "practice" | "imported";
  status: "playing" | "won" | "left";
  begun: boolean;
  grade: string | null;
  attempt: AttemptState | null;
  link: string | null;
  address: string;
  can_undo: boolean;
  can_redo: boolean;
  moves: number;
  last_move: LastMove | null;
  clock: ClockState;
  paused: boolean;
  autoplay: boolean;
  autoplay_override: boolean | null;
  used_undo: boolean;
  second_try: boolean;
  assisted: boolean;
  marks_known: boolean;
  title: Message;
  label: Message | null;
  day: string | null;
  ended_at: number | null;
  go_back: NamedGame | null;
  personal_bests: ("time" | "moves")[];
  to_come: string[];
  can_challenge: boolean;
  challenge: Contest | null;
  cards_up: number;
  result: Result | null;
  line: string;
  lines: LineState[];
  win: string | null;
  named: NamedCard[];
}

export interface GoToAction {
  revision: number;
  request?: string | null;
  type: "goto" | "rescue";
  to: number;
}

export interface GoodMoveData {
  move: number;
  words: Message;
  text: Message;
  habit: "go-up" | "waste-first" | "keep-a-space" | "untangle" | "different-ranks" | "dig" | "low-cards" | "ending" | null;
}

export interface GradeRow {
  grade: string | null;
  played: number;
  won: number;
}

export interface GradedDeal {
  deal: string;
}

export interface Grades {
  listed: ("gentle" | "easy" | "medium" | "hard")[];
  chosen: string;
  offered: "gentle" | "easy" | "medium" | "hard" | null;
  is_harder: boolean;
}

export interface HabitData {
  id: "go-up" | "waste-first" | "keep-a-space" | "untangle" | "different-ranks" | "dig" | "low-cards" | "ending";
  count: number;
  cost: number | null;
  is_lacked: boolean;
}

export interface Health {
  app: string;
  version: string;
  news: Message[];
}

export interface HintReply {
  stage: StageData | null;
  later: StageData[];
  goes_on: boolean;
  no_hint: Message | null;
  is_undecided: boolean;
}

export interface History {
  total: number;
  games: PastGame[];
}

export interface HouseRuleOption {
  name: string;
  default: boolean | number | string;
  choices: (boolean | number | string)[];
  refusal: Message | null;
}

export interface Imported {
  kind: "position" | "record" | "backup";
  news: Message[];
  state: GameState | null;
}

export interface Invitation {
  link: string | null;
  code: string;
  text: Message;
}

export interface LastMove {
  from: string;
  to: string;
  count: number;
}

export interface LastWinnable {
  last_winnable: number | null;
  first_lost: number | null;
  lost_at: number | null;
}

export interface Lesson {
  habit: "go-up" | "waste-first" | "keep-a-space" | "untangle" | "different-ranks" | "dig" | "low-cards" | "ending" | null;
}

export interface Level {
  games: number;
  wins: number;
  least: number;
  most: number;
}

export interface LiftAction {
  revision: number;
  request?: string | null;
  type: "lift";
  source: string;
  count?: number;
}

export interface LineAction {
  revision: number;
  request?: string | null;
  type: "line";
  line: string;
}

export interface LineState {
  id: string;
  moves: number;
  cards_up: number;
  ending: "open" | "restarted" | "stuck" | "won";
  at: number;
}

export interface Merged {
  share: number;
  news: Message[] | null;
}

export interface Message {
  id: string;
  args: Record<string, unknown>;
}

export interface MistakeData {
  move: number;
  id: string;
  title: Message;
  text: Message;
  has_lesson: boolean;
}

export interface MoveAction {
  revision: number;
  request?: string | null;
  type: "move";
  move: string;
  shortcut?: boolean;
  turned?: string | null;
}

export interface MoveState {
  move: string;
  source: string;
  target: string;
  count: number;
}

export interface MovesAction {
  revision: number;
  request?: string | null;
  type: "moves";
  moves: string[];
  assisted?: boolean;
  autoplay?: boolean;
  turned?: string | null;
}

export interface NamedCard {
  move: number;
  card: string;
}

export interface NamedGame {
  id: string;
  name: Message;
  moves: number;
  status: "playing" | "won" | "left";
}

export interface NamedSeries {
  window: number;
  points: Point[];
  id: string;
}

export interface NextMove {
  move: string;
  words: Message;
}

export interface Nothing {
}

export interface OptionData {
  move: string;
  words: Message;
  chance: number | null;
  cost: number | null;
  line: string[];
  reason: Message;
  stage: StageData;
}

export interface PartState {
  name: string;
  kind: "tutorial" | "example" | "position" | "deal";
  chapter: string;
  title: Message;
  deal: string | null;
}

export interface PastGame {
  id: string;
  key: string;
  title: Message;
  deal: string | null;
  kind: "normal" | "graded" | "daily" | "lesson" | "practice" | "imported";
  label: Message | null;
  status: "playing" | "won" | "left";
  deleted: boolean;
  moves: number;
  cards_up: number;
  elapsed_ms: number;
  used_undo: boolean;
  second_try: boolean;
  assisted: boolean;
  marks_known: boolean;
  started_at: number;
  played_at: number;
  ended_at: number | null;
  line: string;
  other_lines: number;
}

export interface PastPosition {
  obvious: Record<string, string>;
  obvious_runs: Record<string, string>;
  sent_up: Record<string, string>;
  foundation_choices: string[];
  homes: Record<string, string>;
  rules: RulesState;
  tableau: string[][];
  foundations: FoundationState[];
  waste: string[];
  stock: number;
  stock_known: boolean;
  unseen: string[] | null;
  redeals_left: number;
  needed: string[];
  legal: MoveState[];
  shortcuts: MoveState[];
  liftable: Record<string, number>;
  won: boolean;
  stuck: boolean;
  pointless: boolean;
  can_finish: boolean;
  game_id: string;
  title: Message;
  deal: string | null;
  moves: number;
  next: NextMove | null;
}

export interface PlainAction {
  revision: number;
  request?: string | null;
  type: "finish" | "undo" | "redo" | "pause" | "resume" | "assist";
}

export interface Point {
  game: number;
  at: number;
  value: number;
}

export interface Preview {
  obvious: Record<string, string>;
  obvious_runs: Record<string, string>;
  sent_up: Record<string, string>;
  foundation_choices: string[];
  homes: Record<string, string>;
  rules: RulesState;
  tableau: string[][];
  foundations: FoundationState[];
  waste: string[];
  stock: number;
  stock_known: boolean;
  unseen: string[] | null;
  redeals_left: number;
  needed: string[];
  legal: MoveState[];
  shortcuts: MoveState[];
  liftable: Record<string, number>;
  won: boolean;
  stuck: boolean;
  pointless: boolean;
  can_finish: boolean;
  title: Message;
  tries: TriedMove[];
}

export interface Progress {
  games: number;
  reviewed: number;
  unreviewed: string[];
  advice: Advice | null;
  level: Level | null;
  win_rate: Series;
  accuracy: Series;
  habits: NamedSeries[];
  mistakes: NamedSeries[];
}

export interface PuzzleListing {
  themes: PuzzleTheme[];
  level: "easy" | "medium" | "hard";
  weakest: Message | null;
  due: number;
  daily_is_solved: boolean;
}

export interface PuzzleTheme {
  id: string;
  title: Message;
  is_habit: boolean;
  puzzles: number;
  solved: number;
}

export interface RefusalState {
  reason: Message;
  code: string;
}

export interface Rescue {
  way_back: WayBack | null;
}

export interface Result {
  name: string;
  won: boolean;
  moves: number;
  elapsed_ms: number;
  cards_up: number;
  used_undo: boolean;
  second_try: boolean;
  assisted: boolean;
}

export interface ReviewData {
  moves: number;
  won: boolean;
  verdict: "winnable" | "unwinnable" | "unknown";
  lost_at: number | null;
  last_winnable: number | null;
  first_lost: number | null;
  summary: Message[];
  chances: (number | null)[] | null;
  cards_up: number[];
  decisions: DecisionData[];
  costliest: number[];
  mistakes: MistakeData[];
  habits: HabitData[];
  swings: SwingData[];
  bad_luck: BadLuckData[];
  good_moves: GoodMoveData[];
  accuracy: number | null;
  judged: number;
}

export interface ReviewReply {
  progress: number;
  review: ReviewData | null;
  aids: ("undo" | "second-try" | "help")[];
}

export interface RulesState {
  name: string;
  key: string;
  pile_word: string;
  piles: number;
  depth: number;
  packs: number;
  foundation_suits: string;
  down_foundations: number;
  stock_size: number;
  aces_up: boolean;
  build: "any" | "suit" | "alternate" | "none";
  runs: boolean;
  spaces: "any" | "kings";
  refill: "none" | "waste" | "waste-or-stock";
  one_card_waste: boolean;
  redeals: number;
  house_rules: Record<string, boolean | number | string>;
  house_rule_words: Message[];
  has_stock: boolean;
  longest_pile: number;
  heaps: boolean;
  closed_piles: Record<string, Message>;
}

export interface Series {
  window: number;
  points: Point[];
}

export interface SolutionReply {
  verdict: "winnable" | "unwinnable" | "unknown";
  stages: StageData[];
}

export interface StageData {
  moves: string[];
  words: Message[];
  steps: StepData[];
  reason: Message;
  card: string | null;
  habit: "go-up" | "waste-first" | "keep-a-space" | "untangle" | "different-ranks" | "dig" | "low-cards" | "ending" | null;
}

export interface Standing {
  games: number;
  average_cards_up: number | null;
  best_cards_up: number | null;
}

export interface StartedAfresh {
  id: string;
  key: string | null;
  title: Message | null;
  at: number;
}

export interface Statistics {
  rows: StatisticsRow[];
  fresh_starts: StartedAfresh[];
  deleted: number;
}

export interface StatisticsRow {
  key: string;
  title: Message;
  played: number;
  won: number;
  left: number;
  in_progress: number;
  streak: number;
  best_streak: number;
  time_ms: number;
  clean_won: number;
  helped_won: number;
  win_rate: number | null;
  clean: Bests;
  helped: Bests;
  by_grade: GradeRow[];
  cards_up: CardsUp | null;
}

export interface StepData {
  move: string;
  length: number;
  words: Message;
}

export interface SwingData {
  kind: "luck" | "closer-look" | "ending" | "slow";
  first: number;
  move: number;
  change: number;
  habit: "go-up" | "waste-first" | "keep-a-space" | "untangle" | "different-ranks" | "dig" | "low-cards" | "ending" | null;
  text: Message[];
}

export interface Task {
  kind: "tutorial" | "example" | "position" | "deal" | "puzzle" | "retry";
  title: Message;
  part: PartState | null;
  following: PartState | null;
  task: Message[];
  advice: Message[];
  clue: Message[];
  status: "working" | "aside" | "wrong" | "solved";
  said: Message[];
  habit: string | null;
  next_move: string | null;
  next_words: Message | null;
  back_to: number | null;
  step: number;
  steps: number;
  trap: Trap | null;
  theme: string;
  own_game: string | null;
  retried_game: string | null;
}

export interface TransferState {
  cards: string[];
  from: string;
  to: string;
  cause: "move" | "draw" | "redeal" | "refill" | "auto";
  uncovered: string | null;
}

export interface Trap {
  move: string;
  said: Message[];
}

export interface TriedMove {
  move: string;
  refusal: RefusalState | null;
}

export interface VerdictReply {
  verdict: "winnable" | "unwinnable" | "unknown";
}

export interface WarningsReply {
  warnings: Record<string, Message[]>;
}

export interface WayBack {
  to: number;
  avoid: string | null;
  said: Message;
}

export type Action = MoveAction | LiftAction | MovesAction | GoToAction | LineAction | CorrectAction | AutoplayAction | PlainAction;

export interface Operations {
  next_deal: {
    request: { choice?: "gentle" | "easy" | "medium" | "hard" | "winnable" | "random" | null; game?: string; house_rules?: Record<string, unknown> | null; instead_of?: string | null; };
    reply: GameState;
  };
  grades: {
    request: { game_id: string; is_lost?: boolean; };
    reply: Grades;
  };
  graded_deal: {
    request: { grade: "winnable" | "easy" | "medium" | "hard"; game?: string; house_rules?: Record<string, unknown> | null; };
    reply: GradedDeal;
  };
  open_daily: {
    request: { day: string; gentle?: boolean; };
    reply: GameState;
  };
  calendar: {
    request: { today: string; };
    reply: Calendar;
  };
  export_game: {
    request: { game_id: string; format?: "position" | "text" | "record"; stock?: "shown" | "hidden"; };
    reply: Download;
  };
  export_backup: {
    request: Record<string, never>;
    reply: Download;
  };
  export_backup_part: {
    request: { after?: number; };
    reply: BackupPart;
  };
  export_results: {
    request: Record<string, never>;
    reply: Download;
  };
  import_file: {
    request: { data: Blob; game?: string | null; house_rules?: string; };
    reply: Imported;
  };
  begin_import: {
    request: { size: number; };
    reply: string;
  };
  read_import: {
    request: { import_id: string; piece: number; data: Blob; };
    reply: number;
  };
  merge_import: {
    request: { import_id: string; };
    reply: Merged;
  };
  describe_games: {
    request: Record<string, never>;
    reply: Descriptions;
  };
  list_games: {
    request: Record<string, never>;
    reply: Family;
  };
  preview: {
    request: { game?: string; house_rules?: Record<string, unknown> | null; deal?: string; position?: Record<string, unknown> | null; moves?: string[] | null; tries?: string[] | null; };
    reply: Preview;
  };
  coach_status: {
    request: Record<string, never>;
    reply: CoachStatus;
  };
  note_help: {
    request: { game_id: string; };
    reply: Nothing;
  };
  advise: {
    request: { game_id: string; whole?: boolean; };
    reply: HintReply;
  };
  analyse: {
    request: { game_id: string; made?: number | null; };
    reply: Analysis;
  };
  solution: {
    request: { game_id: string; };
    reply: SolutionReply;
  };
  statistics: {
    request: Record<string, never>;
    reply: Statistics;
  };
  start_afresh: {
    request: { key?: string | null; };
    reply: Nothing;
  };
  undo_fresh_start: {
    request: { id: string; };
    reply: Nothing;
  };
  delete_game: {
    request: { game_id: string; deleted?: boolean; };
    reply: Nothing;
  };
  history: {
    request: { key?: string | null; game?: string | null; kind?: string | null; status?: string | null; limit?: number; offset?: number; };
    reply: History;
  };
  read_course: {
    request: Record<string, never>;
    reply: Course;
  };
  begin_lesson: {
    request: { name: string; };
    reply: GameState;
  };
  begin_retry: {
    request: { of_game?: string | null; };
    reply: GameState;
  };
  standing: {
    request: { game_id: string; };
    reply: Standing;
  };
  lacked: {
    request: { game_id: string; };
    reply: Lesson;
  };
  rescue: {
    request: { game_id: string; };
    reply: Rescue;
  };
  mark_attempt: {
    request: { game_id: string; };
    reply: Task;
  };
  open: {
    request: { query?: string; };
    reply: GameState;
  };
  new_game: {
    request: { game?: string; house_rules?: Record<string, unknown> | null; deal?: string | null; autoplay?: boolean | null; kind?: "normal" | "graded" | "daily" | "lesson" | "practice" | "imported"; position?: Record<string, unknown> | null; instead_of?: string | null; grade?: "gentle" | "easy" | "medium" | "hard" | "winnable" | null; };
    reply: GameState;
  };
  read_game: {
    request: { game_id: string; };
    reply: GameState;
  };
  resume_game: {
    request: { game_id: string; };
    reply: GameState;
  };
  restart: {
    request: { game_id: string; };
    reply: GameState;
  };
  copy_game: {
    request: { game_id: string; move: number; instead?: string[] | null; };
    reply: GameState;
  };
  act: {
    request: { game_id: string; action: Action; };
    reply: ActionReply;
  };
  keep_time: {
    request: { game_id: string; visible: boolean; away?: boolean; };
    reply: ClockReply;
  };
  progress: {
    request: { key?: string; };
    reply: Progress;
  };
  list_puzzles: {
    request: { today?: string | null; };
    reply: PuzzleListing;
  };
  begin_puzzle: {
    request: { choice: string; today?: string | null; };
    reply: GameState;
  };
  review: {
    request: { game_id: string; first?: boolean; };
    reply: ReviewReply;
  };
  position_after: {
    request: { game_id: string; made: number; instead?: string; };
    reply: PastPosition;
  };
  share: {
    request: { game_id: string; result?: boolean; name?: string; site?: string; };
    reply: Invitation;
  };
  health: {
    request: Record<string, never>;
    reply: Health;
  };
  read_settings: {
    request: Record<string, never>;
    reply: Record<string, boolean | number | string>;
  };
  change_settings: {
    request: { changes: Record<string, unknown>; };
    reply: Record<string, boolean | number | string>;
  };
  warnings: {
    request: { game_id: string; };
    reply: WarningsReply;
  };
  verdict: {
    request: { game_id: string; longer?: boolean; };
    reply: VerdictReply;
  };
  stop_looking: {
    request: { game_id: string; };
    reply: Nothing;
  };
  last_winnable: {
    request: { game_id: string; };
    reply: LastWinnable;
  };
}
