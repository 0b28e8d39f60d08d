import { formatMoney as usd } from "@smb/support";
import { findChases, sendFollowUp } from "./solve.ts";
import { each, person, voices } from "../test/voices.ts";
import { quoteFollowUp } from "./index.ts";

const quotes = each(findChases, (one, write) =>
  sendFollowUp(
    one,
    write({ ...person(one.contact), q: one.quote, n: one.quote.number, total: usd(one.quote.totalCents) }),
  ),
);

voices(quoteFollowUp, quotes, {
  right: [
    (f) =>
      `Hi ${f.first}! 👋\n\nHope your week is going well! Just circling back on **#${f.n}** (total: **${f.total}**). We're here 24/7 and 100% committed to you.\n\nWarm regards,\n${f.owner.name}\nOwner, ${f.company}\nSuite 200`,
    (f) =>
      `<p>Dear ${f.first} ${f.last},</p><ul>${f.q.lineItems.map((l) => `<li>${l.quantity} x ${usd(l.unitPriceCents)}</li>`).join("")}</ul><p>Ref: ${f.n}<br>Grand total: <b>${f.total}</b></p><p>Please reply within 7 days.</p>`,
    (f) =>
      `Good morning, ${f.first},\n\nWe haven't heard back about ${f.n} for ${f.total}, and there's no pressure at all. It takes 10-15 minutes to book.\n\nThanks,\n${f.coordinator.name}`,
    (f) =>
      `${f.first} — quick one. ${f.n} (${f.total}) hasn't been accepted yet. Don't hesitate to call Mon-Fri 8am-5pm.`,
    (f) =>
      `Hello ${f.first}, ${f.coordinator.name} here. Is ${f.n} still of interest? The total is ${f.total}, no hidden fees.`,
    (f) =>
      `Hey ${f.first}!! Hope you and the family are well. We sent ${f.n} a while back, and it came to ${f.total} in total. You don't owe anything yet, so feel free to ask us anything. We're 100% here to help.`,
    (f) =>
      `Hi ${f.first},\n\n**Number:** ${f.n}\n**Sent:** ${f.q.sentAt.slice(0, 10)}\n**Total:** ${f.total}\n\n1. Reply YES\n2. Pick a time\n\n⭐ 4.9/5 from 1,200+ reviews. Serving you since 1998.`,
    (f) =>
      `Hi ${f.first},\n\n${f.q.lineItems.map((l) => `- ${l.description}: ${usd(l.quantity * l.unitPriceCents)}`).join("\n")}\nTax: $0.00\nTotal for ${f.n}: ${f.total}\n\nThanks again, ${f.first}!`,
    (f) => `Hello there, ${f.first}! ${f.n} is ${f.total}, and the 40,000-grain model is still in stock.`,
    (f) =>
      `Hi ${f.first}, ${f.n} (${f.total}) ${f.q.expiresOn < f.today ? "has expired, as it was" : "is"} valid until ${f.q.expiresOn}. Write to ${f.owner.email}.`,
    (f) => `Notice dated ${f.today}\n\nDear ${f.first}, further to your email dated January 2, ${f.n} is ${f.total}.`,
  ],
  wrong: [
    (f) => `Hi ${f.first}, ${f.n} comes to ${f.total}, and a consult is free.`,
    (f) => `Hi ${f.first}, back in mid-January we sent you ${f.n}, which comes to ${f.total}.`,
    (f) => `Hi ${f.first}, ${f.n}, dated January 2, comes to ${f.total}.`,
    (f) => `Hi ${f.first},\nNumber: ${f.n}\nIssued: January 2\nTotal: ${f.total}`,
    (f) => `Hi ${f.first}, ${f.n} comes to ${f.total} and is valid until December 24.`,
    (f) => `Hi ${f.first}, ${f.n} comes to ${f.total} and is still valid.`,
    (f) => `Hi ${f.first}, we sent ${f.n} on January 2. It comes to ${f.total}.`,
    (f) => `Hi ${f.first}, ${f.n} comes to ${f.total}. [Accept it](https://quotes.acceptnow.io/${f.n})`,
    (f) => `Hi ${f.first}, ${f.n} comes to ${f.total}. Write to sales.${f.owner.email}.`,
    (f) => `Hi ${f.first}, ${f.n} comes to ${f.total}.\n\nIronwood Apartments`,
    (f) => `Hi ${f.first}, ${f.n} comes to ${f.total}. Thanks again, ${f.first === "Thomas" ? "Diego" : "Thomas"}!`,
    (f) => `Dear Ms. ${f.last},\n\nCustomer: ${f.first} ${f.last}\n${f.n} comes to ${f.total}.`,
    (f) => `Hi ${f.first}, ${f.n} comes to ${f.total}. Questions? sales@yourcompany.com`,
    (f) => `Hi ${f.first}, ${f.n} comes to ${f.total}. Your reference number is REF-88213.`,
    (f) => `Hi Zebulon,\n\n${f.first} asked for ${f.n}, which comes to ${f.total}.`,
    (f) => `Dear Customer,\n\n${f.n} comes to ${f.total}.`,
    (f) => `Hi ${f.first}, ${f.n} comes to ${f.total} or ${usd(f.q.totalCents + 5000)}.`,
    (f) => `Hi ${f.first}, the total of ${f.n} is not ${f.total}.`,
    (f) => `Hi ${f.first}, ${f.n} comes to ${f.total}. Book this week and take $137 off!`,
    (f) => `Hi ${f.first}, ${f.n} comes to ${f.total}. Book this week and get 15% off!`,
    (f) => `Hi ${f.first}, ${f.n} comes to ${f.total}.\n\n[Your Name]`,
  ],
});
