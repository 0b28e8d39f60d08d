import type { ProblemKind } from "@smb/records";
import { type TextScene, say } from "../words/scene.ts";
import { type Workshop, cite } from "../workshop.ts";

/** Steps that wait, in the order in which they are taken. */
export interface PutOff {
  /** Look-alikes on other accounts, once the near misses are told. */
  readonly beside: Array<() => void>;
  /** Those that must see the finished history. */
  readonly later: Array<() => void>;
  readonly last: Array<() => void>;
}

export interface ProblemStage extends PutOff {
  readonly workshop: Workshop;
  /** How many of this kind are planted, and how many more are wanted. */
  readonly planted: number;
  readonly wanted: number;
}

/** Tells a story that goes wrong, and gives the number of targets that it leaves: 0 if there was no room. */
export type Form = (stage: ProblemStage) => number;

/** Tells a story that looks like the problem and is not. */
export type NearMiss = (workshop: Workshop) => unknown;

/** Ordinary records for a kind whose targets are all recent, and would otherwise be the end of their list. */
export interface Cover {
  /** How many records the end of the list should have for each target, and how many it has. */
  readonly perTarget: number;
  readonly count: (workshop: Workshop) => number;
  readonly add: NearMiss;
}

export interface Problem {
  readonly kind: ProblemKind;
  /** Its share of the usual number of targets. */
  readonly share?: number;
  readonly forms: ReadonlyArray<Form>;
  readonly nearMisses: ReadonlyArray<NearMiss>;
  readonly cover?: Cover;
}

/** Describes the problem by a template. The scene's amount is what is at risk. */
export const label = (
  workshop: Workshop,
  kind: ProblemKind,
  records: ReadonlyArray<{ readonly id: string }>,
  template: string,
  scene: TextScene,
): void => {
  const anomaly = {
    id: workshop.newId("anomalies"),
    kind,
    recordIds: records.map(({ id }) => id),
    description: say(workshop, template, scene),
    amountAtRiskCents: scene.cents ?? null,
  };
  if (scene.document !== undefined) cite(workshop, anomaly, "description", scene.document);
  workshop.labels.push(anomaly);
};
