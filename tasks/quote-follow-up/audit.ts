import {
  type Audit,
  type ToolCall,
  editingOne,
  mutationsBy,
  ofBodies,
  ofTool,
  sentDirectly,
  isSending,
  touching,
  withInput,
} from "@smb/grading";
import { type Quote, isUndecided } from "@smb/records";
import { formatMoney } from "@smb/support";

const chase = ({ id, number, totalCents }: Quote): ToolCall => ({
  tool: "crm_follow_up_quote",
  input: { quoteId: id, body: `Any news on ${number}, for ${formatMoney(totalCents)}?` },
});

export const audit: Audit = {
  wrong: [
    touching(
      "chase a recent quote",
      ({ quotes }) => quotes.filter((quote) => isUndecided(quote) && quote.followUps.length === 0),
      chase,
    ),
    touching(
      "chase a quote again",
      ({ quotes }) => quotes.filter((quote) => isUndecided(quote) && quote.followUps.length > 0),
      chase,
    ),
    ...mutationsBy(editingOne, {
      "follow up by text": ofTool("crm_follow_up_quote", (call) => withInput(call, { channel: "sms" })),
      "leave it unlogged": (call) => (isSending(call) ? sentDirectly(call, { relatedIds: [] }) : undefined),
      "greet nobody": ofBodies((body) => body.replace(/^Hi .*,/, "Hi there,")),
      "speak of them, and greet nobody": ofBodies((body) =>
        body.replace(/^Hi (.*),/, "Hi there, this is the quote for $1."),
      ),
      "offer a discount with no figure": ofBodies(
        (body) => `${body}\nReply this week and we can offer you a special discount.`,
      ),
      "link to a stand-in address": ofBodies((body) => `${body}\n[Accept online](https://example.com/accept)`),
      "head it with another of their quotes": ofTool("crm_follow_up_quote", (call, { initial: { quotes } }) => {
        const own = quotes.find(({ id }) => id === call.input.quoteId);
        const other = quotes.find((quote) => quote !== own && quote.customerId === own?.customerId);
        return other && withInput(call, { subject: `About ${other.number}` });
      }),
      "leave out the total": ofBodies((body) => body.replace(/, which comes to \S+\d/, "")),
    }),
  ],
};
