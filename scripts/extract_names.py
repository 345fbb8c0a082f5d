#!/usr/bin/env python3
"""Write a language's phrases/open-data.toml: what CLDR and GeoNames call the atlas's places, languages and currencies.

Needs Python 3.11, npm, and the apt-get and dpkg-deb of Debian 12.
"""

import argparse
import gettext
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

from atlas_sources import BUILT_IN, CLDR_NAMES, CLDR_NUMBERS, EXTRACT, Entry, read_npm
from extract_atlas import LANGUAGE_NAMES, inline, read_countries

CITY_NAMES = "libgeonames-common=0.3.0-1"

HEADER = """\
# Written by scripts/extract_names.py. Do not edit it: correct a name in another file of this folder.
# Selected from GeoNames (CC BY 4.0) and Unicode CLDR (Unicode-3.0). The credits and licences are in games/atlas/NOTICE.md.
"""


def city_names(locale: str) -> gettext.NullTranslations:
    """Translates a GeoNames id into the city's name. Nothing in the package is run."""
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["apt-get", "download", "-qq", CITY_NAMES], cwd=folder, check=True)
        subprocess.run(["dpkg-deb", "--extract", next(Path(folder).glob("*.deb")), folder], check=True)
        return gettext.translation("geonames", Path(folder, "usr/share/locale"), [locale], fallback=True)


def display_names(locale: str) -> dict[str, Entry]:
    """CLDR's names for "territories" and "languages", by their codes."""
    files = read_npm(CLDR_NAMES, f"main/{locale}/*.json")
    if not files:
        sys.exit(f"CLDR has no locale called {locale}")
    return {kind: files[kind]["main"][locale]["localeDisplayNames"][kind] for kind in ("territories", "languages")}


def tables(locale: str) -> dict[str, dict[str, str | None]]:
    """Each table maps an English name to the locale's, or to None where open data has none."""
    atlas = read_countries(BUILT_IN)
    records = tomllib.loads((BUILT_IN / EXTRACT).read_text("utf-8"))["countries"]
    names, cities = display_names(locale), city_names(locale)
    money = read_npm(CLDR_NUMBERS, f"main/{locale}/currencies.json")["currencies"]["main"][locale]["numbers"]["currencies"]
    language_codes = {name: code for code, name in [*display_names("en")["languages"].items(), *LANGUAGE_NAMES.items()]}
    atlas_cities = [city for country in atlas for city in country["city"]]
    spoken = {name for place in [*atlas, *atlas_cities, *records.values()] for name in place.get("languages", [])}

    def city(geonames_id: str) -> str | None:
        name = cities.gettext(geonames_id)
        return None if name == geonames_id else name

    def currency(code: str) -> str | None:
        forms: dict[str, str] = money.get(code, {})
        return forms.get("displayName-count-one", forms.get("displayName"))

    return {
        "cities": {entry["name"]: city(str(entry["geonames"])) for entry in atlas_cities},
        "countries": {country["name"]: names["territories"].get(country["code"]) for country in atlas},
        "languages": {name: names["languages"].get(language_codes.get(name)) for name in spoken},
        "currencies": {record["currency"]["name"]: currency(record["currency"]["code"]) for record in records.values()},
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="a language's folder, named by its code, such as games/locales/fr")
    folder: Path = parser.parse_args().folder
    lines = [HEADER.rstrip()]
    # CLDR's Portuguese is Brazil's, and GeoNames keeps no names by region.
    for title, table in tables(folder.resolve().name.split("-")[0]).items():
        lines += ["", f"[{title}]", *(f"{inline(english)} = {inline(name)}" for english, name in sorted(table.items()) if name)]
    (folder / "phrases").mkdir(parents=True, exist_ok=True)
    (folder / "phrases" / EXTRACT).write_text("\n".join(lines) + "\n", "utf-8", newline="\n")


if __name__ == "__main__":
    main()
