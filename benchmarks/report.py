"""Figures as text, and the burst as a picture."""

from typing import Any

_NAMES = {
    "floor": "The POSTs alone",
    "tickwright": "Tickwright",
    "workspaces": "Tickwright, 1,000 workspaces",
    "minutely": "Tickwright, every minute",
    "apscheduler": "APScheduler, SQLite",
    "dbos": "DBOS, SQLite",
}


def as_text(figures: dict[str, Any], indent: str = "  ") -> str:
    lines = []
    for name, value in figures.items():
        if name == "rounds":
            continue
        if isinstance(value, dict) and any(isinstance(part, dict) for part in value.values()):
            lines += [f"{indent}{name}", as_text(value, indent + "  ")]
        elif isinstance(value, dict):
            lines.append(f"{indent}{name}: " + ", ".join(f"{k} {v:.4g}" for k, v in value.items()))
        else:
            lines.append(f"{indent}{name}: {value:.4g}")
    return "\n".join(lines)


def plot(figures: dict[str, Any]) -> str:
    """A bar for each median p99, and a dot for each round."""
    left, width, row = 220, 440, 32
    scale = width / max(one["p99"] for rounds in figures["rounds"].values() for one in rounds)
    height = 56 + row * len(_NAMES)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 740 {height}"',
        'font-family="sans-serif" font-size="14">',
        '<rect width="100%" height="100%" fill="white"/>',
        '<text x="12" y="24" font-weight="bold">',
        "1,000 runs due in one second: p99 lateness (bar: median, dots: rounds)</text>",
    ]
    for number, (name, label) in enumerate(_NAMES.items()):
        y, p99 = 44 + row * number, figures["lateness"][name]["p99"]
        colour = "#4f6bed" if label.startswith("Tickwright") else "#aab"
        ends = [left + one["p99"] * scale for one in figures["rounds"][name]]
        parts += [
            f'<text x="{left - 10}" y="{y + 16}" text-anchor="end">{label}</text>',
            f'<rect x="{left}" y="{y}" width="{p99 * scale:.1f}" height="22" fill="{colour}"/>',
            *(f'<circle cx="{end:.1f}" cy="{y + 11}" r="2.5" fill="#223"/>' for end in ends),
            f'<text x="{max(ends) + 10:.1f}" y="{y + 16}">{p99:.2f} s</text>',
        ]
    return "\n".join([*parts, "</svg>\n"])
