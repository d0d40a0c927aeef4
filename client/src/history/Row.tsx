import type { ComponentChildren } from "preact";
import { Link } from "../platform/router";
import { Icon } from "../ui/icons";
import "./rows.css";

interface RowProps {
  /** Without it the row leads nowhere. */
  href?: string;
  go?(href: string): void;
  badge?: ComponentChildren;
  title: string;
  value: string;
  /** The value counts in no figure. */
  faint?: boolean;
  /** Under the title, and under the value. */
  details: ComponentChildren;
  remark: ComponentChildren;
}

/** A row of any of the screen's lists. */
export function Row({ href, go, badge, title, value, faint, details, remark }: RowProps) {
  const content = (
    <>
      {badge}{" "}
      <span class="lines">
        <span>
          <b>{title}</b> <b class={faint ? "faint" : undefined}>{value}</b>
        </span>{" "}
        <small>
          <span>{details}</span> <span>{remark}</span>
        </small>
      </span>
    </>
  );
  if (!href) return <div class="history-row">{content}</div>;
  return (
    <Link href={href} go={go} class="history-row">
      {content}
      <Icon name="next" />
    </Link>
  );
}
