/** What the sections of a class's page are built from. */
import { visible } from "@games/core/text";
import type { ComponentChildren, VNode } from "preact";
import type { StudentResult } from "./class-results.js";

export type Students = readonly StudentResult[];

/** The address of a student's report. */
export type LinkTo = (result: StudentResult) => string;

export function Section({
  heading,
  children,
}: {
  heading: string;
  children: ComponentChildren;
}): VNode {
  return (
    <>
      <h2>{heading}</h2>
      {children}
    </>
  );
}

export function Link({ result, linkTo }: { result: StudentResult; linkTo: LinkTo }): VNode {
  return <a href={linkTo(result)}>{visible(result.student)}</a>;
}

export function List(props: {
  heading: string;
  lead?: string;
  items: readonly ComponentChildren[];
}): VNode | null {
  if (props.items.length === 0) return null;
  return (
    <Section heading={props.heading}>
      {props.lead !== undefined && <p>{props.lead}</p>}
      <ul>
        {props.items.map((item) => (
          <li>{item}</li>
        ))}
      </ul>
    </Section>
  );
}
