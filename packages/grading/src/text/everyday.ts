// How people speak of each service in everyday words, beyond the industry's own topic words.

export interface Everyday {
  /** A topic word of the services that this is about. */
  readonly of: string;
  /** Each is enough to tell the service. */
  readonly names: ReadonlyArray<string>;
  /** Its symptoms, parts and places, which other services may share. A topic word listed here is no more than that. */
  readonly hints: ReadonlyArray<string>;
}

const listOf = (phrases: string): Array<string> => phrases.split(/,\s*/).filter((phrase) => phrase !== "");

// prettier-ignore
const TABLE: ReadonlyArray<readonly [of: string, names: string, hints: string]> = [
  ["drain", "unclog, unblock, drainage, blockage, stoppage", "sink, tub, shower, bathtub, bath, blocked, plugged, stopped up, standing water, gurgle, snake, plunge, washing machine"],
  ["leak", "leakage, seep, seepage, water damage, water spot", "pipe, plumbing joint, ceiling, damp, moisture, water bill, water loss, losing water"],
  ["toilet", "commode, flapper, wax ring, fill valve", "flush, wobble, wobbly, tank, hold the handle"],
  ["faucet", "", "fixture, tap"],
  ["disposal", "garburator, insinkerator, garbage grinder", "hum, jammed, leak, seep, seepage"],
  ["spigot", "hose bibb, sillcock, outside faucet, exterior faucet, outdoor tap, outside tap, garden tap", "hose, faucet, tap, leak, broken handle, snapped handle"],
  ["air conditioner", "aircon, air con, condenser, compressor, hvac system, hvac unit, hvac replacement, new hvac", "cool, cold air, hot air, airflow, frozen, freezing up, iced, icing, coil, refrigerant, outdoor unit, outside unit"],
  ["furnace", "hvac system, hvac unit, hvac replacement, new hvac", "heater, cold house, house warm, warm again, warm house, short cycling, igniter, ignition, blower, more efficient, efficient unit, efficient system, efficient model, gas bill, energy bill"],
  ["thermostat", "ecobee, nest, tstat", "c wire, programmable, temperature control, smart control"],
  ["tune-up", "tuneup", "seasonal service, seasonal check"],
  ["water heater", "hwh, wh, water tank, new tank, tank replacement, replacement tank", "heater, tank, cold shower, rust, discolored"],
  ["sewer", "sewage, mainline", "roots, backup, camera"],
  ["repipe", "re pipe, replumb, re plumb, pex, new plumbing", "pressure, water line, supply line, renovation, remodel"],
  ["softener", "soften, soft water, water treatment, water conditioner, limescale, hardness", "scale, mineral, buildup, residue, cloudy, spotty, dishes"],
  ["sump", "", "pump, basement, flood, storm, rain"],

  ["new dentist", "dental home", "new to the area, new to town, your move, welcome to the area, welcome to the neighborhood, first visit, first appointment, no judgment, judgment free, embarrassed, retire"],
  ["toothache", "", "tooth, pain, ache, emergency, swollen, painful, hurt, sore, discomfort, swelling, throb, inflamed, bite down, you bite, chew"],
  ["chipped", "broken tooth", "tooth, broke, broken, fracture, sharp edge, rough edge, jagged"],
  ["came off", "recement, re cement, reattach", "came off, loose, wiggle, wobbly, tooth"],
  ["whitening", "bleach, brighten, brighter smile, brighter teeth", "stains, discoloration, brighter, white, coffee, big day"],
  ["sensitivity", "desensitize", "tooth, tender, gum line, gum, twinge, zing"],
  ["sealant", "reseal", "seal, protective coating"],
  ["cavity", "decay, refill", "tooth, dark area"],
  ["cracked", "", "cracked, tooth, fracture, broken, molar, second opinion, second look, another opinion"],
  ["root canal", "endodontic, endo, rct, infected", "tooth"],
  ["deep cleaning", "srp, perio, root planing, gingivitis", "gum, bleed"],
  ["night guard", "mouthguard, mouth guard, bite guard, occlusal guard, bruxism, splint", "jaw, guard, headache"],
  ["wisdom tooth", "third molar, extract, tooth removal, oral surgery", "pulled, tooth, impacted, removal, remove, sore, pain"],
  ["implant", "tooth replacement, replacement tooth, lost tooth, missing teeth, missing molar", "gap, tooth, bridge, denture"],
  ["aligners", "ortho, orthodontic, straighter", "alignment, realign, shift, trays"],

  ["workshop", "strategic, planning session, planning day", "planning, prioritize, marketing efforts, focus your marketing, roadmap, expansion, new location, second location"],
  ["photos", "photograph, photographer, photoshoot, portrait, head shot", "shoot, picture, image, imagery, team page"],
  ["analytics", "attribution, ga4", "tracking, audit, reporting, conversion, lead source, zero inquiries, customers come from, customers are coming from, measure"],
  ["training", "ig, insta", "social, coach, teach, upskill"],
  ["brochure", "flier, pamphlet, leaflet, collateral", "print, trade show, tradeshow, booth, expo, handout, signage"],
  ["website", "new site, site rebuild, web design, web presence", "site, web, redesign, mobile, responsive, rebuild, online presence"],
  ["logo", "", "identity, signage, new name, name change, rename, consistent look, cohesive, unified look, new look"],
  ["video", "videography, videographer", "commercial, footage, testimonial"],
  ["newsletter", "email list, email setup, email program, subscriber, deliverability, mailchimp, e blast", "spam, junk folder, first email, first send, your list, campaign"],
  ["landing page", "dedicated page, campaign page, promo page, launch page", "campaign, promotion, promo, page, launch, seasonal offer"],
  ["seo", "search engine, search results, search visibility", "search, google, ranking, rankings, outrank, visibility, get found, competitor"],
  ["ppc", "advert, paid search, paid media, paid campaign", "campaign, roi, roas"],
  ["facebook", "ig, insta", "social, posts, feed, content calendar"],
];

/** A form letter's turns of phrase, which only look like a service. */
export const IDIOMS: ReadonlyArray<string> = listOf(`through our website, via our website, on our website,
  from our website, at our website, visit our website, through our site, via our site, on our site, web form,
  website form, on site, site visit, brand new, filling out, filling in, filling up, same page, video call, video chat,
  video meeting, no pressure, find a spot, grab a spot, open spot, keep you posted, check your spam, full picture, big picture, better picture,
  clearer picture, flooded with, warm welcome, warm regards, tap reply, tap here, tap the link, plumbing heating cooling,
  plumbing heating or cooling, plumbing heating`);

export const EVERYDAY: ReadonlyArray<Everyday> = TABLE.map(([of, names, hints]) => ({
  of,
  names: listOf(names),
  hints: listOf(hints),
}));
