import type { LivingSetup } from "@smb/grading";
import { CLOSES, NOW, OPENS, addWorkdays } from "@smb/support";
import type { Options } from "./facts.ts";
import { answering } from "./rules.ts";
import { booksOfSetup } from "./setup/books.ts";
import { StoryCast } from "./setup/cast.ts";
import { STORIES, STORY_KINDS, type Story, waitingInVain } from "./setup/stories.ts";
import { storyBegins } from "./world/ongoing.ts";
import { feeRises } from "./world/openings.ts";

const DAYS_BETWEEN_MEMOS = 60;
/** In an ongoing run, people book this many working days before they write. */
const DAYS_AHEAD = 6;

/** One of each kind comes first, as far as there is room. The rest are dealt like cards, so that few come twice. */
const storiesFor = ({ random }: StoryCast, conversations: number): Array<Story> => {
  const firsts = STORY_KINDS.map((kind) => random.pick(kind));
  const stories: Array<Story> = [];
  let deck = [...firsts, ...random.shuffled(STORIES.filter((story) => !firsts.includes(story)))];
  for (let left = conversations; left > 0; deck = random.shuffled(STORIES))
    for (const story of deck) {
      if (story.conversations > left) continue;
      stories.push(story);
      left -= story.conversations;
    }
  return [...stories.slice(0, 1), ...random.shuffled(stories.slice(1))];
};

export const setupOf =
  ({ size, isOngoing }: Options): LivingSetup =>
  (business, random, plan) => {
    const cast = new StoryCast(booksOfSetup(business, random), random, plan);
    const { conversations, days } = size(plan);
    const dates = plan.days.slice(0, Math.max(days, 1));
    const stories = storiesFor(cast, conversations);
    for (const [place, story] of stories.entries()) {
      const day = Math.floor((place * dates.length) / stories.length);
      const date = dates[day] ?? business.today;
      // Nothing is asked so late on the last day that it needs no answer.
      const latest = date === plan.days.at(-1) ? answering.figures(plan).cutoff : CLOSES;
      const minutes =
        place === 0 || random.chance(0.35) ? random.int(OPENS - 100, NOW - 1) : random.int(NOW, latest - 1);
      const bookedOn = isOngoing ? dates[day - DAYS_AHEAD] : undefined;
      if (bookedOn === undefined) story.tell(cast, { date, minutes });
      else
        plan.schedule(storyBegins, {
          at: cast.instant({ date: bookedOn, minutes: CLOSES - 1 }),
          key: String(place + 1),
          data: { story: STORIES.indexOf(story), at: { date, minutes } },
        });
    }
    waitingInVain(cast, cast.work(), addWorkdays(business.today, 6), business.today);
    for (let day = 2; day < dates.length - 1; day += DAYS_BETWEEN_MEMOS) {
      const at = cast.instant({ date: dates[day] ?? business.today, minutes: random.int(NOW, CLOSES - 1) });
      plan.schedule(feeRises, { at, key: `day ${day}`, data: random.int(1, 3) * 500 });
    }
  };
