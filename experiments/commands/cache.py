"""`groundedcache cache`: administer a store."""

import argparse
import getpass
import json
from contextlib import closing
from datetime import UTC, datetime
from itertools import islice
from pathlib import Path

from groundedcache.admin import AUDIT_DAYS, Admin, entry_id
from groundedcache.errors import InputError
from groundedcache.experiments.config.prices import add_price_option, read_prices
from groundedcache.stores import open_store

TIMEOUT = 30.0


def main(argv: list[str]) -> None:
    args = _parser().parse_args(argv)
    if "://" not in args.location and not Path(args.location).expanduser().is_file():
        raise InputError(f"There is no store at {args.location}.")
    with closing(open_store(args.location, timeout=TIMEOUT)) as store:
        # JSON keeps users' text from acting on the terminal.
        for record in _perform(Admin(store, args.actor or getpass.getuser(), store.now, args.audit_days), args):
            print(
                "".join(c if c.isprintable() else json.dumps(c)[1:-1] for c in json.dumps(record, ensure_ascii=False))
            )


def _perform(admin: Admin, args: argparse.Namespace) -> list[dict[str, object]]:
    match args.action:
        case "stats":
            return [admin.stats(read_prices(args.prices))]
        case "list":
            entries = admin.entries(tenant=args.tenant, source=args.source)
            return [
                {
                    "id": entry_id(entry),
                    "question": entry.question,
                    "answer": entry.answer,
                    "sources": entry.sources,
                    "class": entry.content_class,
                    "approved": entry.approved,
                    "reworded_from": entry.reworded_from,
                    "expires": _date(entry.expires_at),
                }
                for entry in islice((e for e in entries if not (args.pending and e.approved)), max(args.limit, 0))
            ]
        case "verdicts":
            return list(admin.verdicts(tenant=args.tenant))
        case "approve":
            admin.approve(args.id)
            return [{"approved": args.id}]
        case "invalidate":
            return [{"removed": admin.invalidate(source=args.source, tenant=args.tenant)}]
        case "forget":
            return [{"removed": admin.forget(source=args.source, conversation=args.conversation, tenant=args.tenant)}]
    return [{**record._asdict(), "at": _date(record.at)} for record in admin.audit_log()]


def _date(seconds: float | None) -> str | None:
    if seconds is None or seconds >= datetime(9999, 1, 1, tzinfo=UTC).timestamp():
        return None
    return datetime.fromtimestamp(seconds, UTC).isoformat(timespec="seconds")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("groundedcache cache", description="Administer a store. Prints JSON Lines.")
    actions = parser.add_subparsers(dest="action", required=True)

    def action(name: str, summary: str, *filters: str) -> argparse.ArgumentParser:
        command = actions.add_parser(name, help=summary, description=summary)
        command.add_argument("location", help="an SQLite file or a Redis URL")
        for option in filters:
            command.add_argument(f"--{option}")
        command.add_argument("--actor", help="who to name in the audit log (default: your login)")
        command.add_argument("--audit-days", type=float, default=AUDIT_DAYS, help="how long the audit log is kept")
        return command

    add_price_option(action("stats", "count the entries, and the generations, tokens and money saved"))
    listing = action("list", "show questions and answers", "tenant", "source")
    listing.add_argument("--pending", action="store_true", help="only those not yet approved")
    listing.add_argument("--limit", type=int, default=100, help="at most this many (default: 100)")
    action("verdicts", "export the judge's verdicts as labelled pairs, for calibrate and train", "tenant")
    action("approve", "let an answer be served under approved_only").add_argument("id", help="as `list` shows it")
    action("invalidate", "erase the answers that saw a source", "tenant").add_argument("--source", required=True)
    action("forget", "erase all that depends on a source, conversation or tenant", "source", "conversation", "tenant")
    action("audit", "show the audit log")
    return parser
