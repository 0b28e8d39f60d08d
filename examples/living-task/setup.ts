import { type LivingSetup, addWorkdays, instantAt } from "smb-sandbox/smb-workflows";
import { FIRST_VISIT, confirming } from "./rules.ts";
import { VISITS, earlierNotice } from "./world.ts";

export const setup: LivingSetup = (business, random, plan) => {
  const { timezone } = business.company;
  const { daysAhead } = confirming.figures(plan);
  const intents = random.shuffled(["comes", "comes", "calls-off", "calls-off", "told-the-owner"] as const);
  let count = 0;
  for (const day of plan.days) {
    for (const time of ["10:00", "13:00", "15:30"].slice(0, random.int(2, 3))) {
      const { customer, contact } = business.addCustomer();
      const on = addWorkdays(day, daysAhead);
      const job = business.addJob({
        customerId: customer.id,
        title: FIRST_VISIT,
        scheduledStart: instantAt(on, time, timezone),
      });
      // Hidden facts: no tool shows what this person means to do.
      const intent = intents[count++ % intents.length] ?? "comes";
      plan.remember(VISITS, { id: job.id, contactId: contact.id, on, intent, state: "booked" });
    }
  }
  const [, secondDay, thirdDay] = plan.days;
  if (secondDay && thirdDay)
    plan.schedule(earlierNotice, { at: instantAt(secondDay, "11:00", timezone), key: "memo", data: null });
};
