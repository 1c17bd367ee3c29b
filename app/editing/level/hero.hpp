#pragma once

#include "editing/editor.hpp"

namespace hitmask::app {

/// Who runs through a level: a frame of a sheet, or without a sheet a plain box.
struct Hero {
    std::optional<SheetId> sheet;
    int frame = 0;

    bool operator==(const Hero&) const = default;
};

/// The sheets that no map takes tiles from.
std::vector<const Sheet*> spriteSheets(const Snapshot& snapshot);

/// The sheet's frame that is named like a hero, or else its first that has a mask.
Hero heroFrom(const Editor& editor, const Sheet& sheet);

/// The hero if it still exists. Else the sprite that looks most like one, or the box.
Hero usableHero(const Editor& editor, const std::optional<Hero>& chosen);

struct HeroBody {
    Bitmap mask;
    /// Null for the box.
    QImage art = {};
    bool hasFeet = false;

    /// By the first layer that has a mask for it, and solid ones first.
    static HeroBody of(const Editor& editor, const Hero& hero, QSize cell);
};

} // namespace hitmask::app
