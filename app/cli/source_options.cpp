#include "cli/source_options.hpp"

#include "model/base/colour.hpp"
#include "model/base/limits.hpp"
#include "model/recipes/inheritance.hpp"

#include <set>

namespace hitmask::app::cli {
namespace {

int integerOption(const QCommandLineParser& parser, const QString& option, int least, int most) {
    return parser.isSet(option) ? integerValue(option, parser.value(option), least, most) : 0;
}

/// An option that would change nothing is a mistake worth hearing of.
void requireFor(const QCommandLineParser& parser, const QStringList& options, bool isMet,
                const QString& need) {
    for (const QString& option : options) {
        if (parser.isSet(option) && !isMet) {
            throw UsageError{"--" + option + " needs " + need + '.'};
        }
    }
}

template <typename Value, std::size_t count>
Value keywordOption(const QCommandLineParser& parser, const QString& option,
                    const std::array<Keyword<Value>, count>& keywords) {
    const std::optional<Value> value =
        parser.isSet(option) ? findKeyword(keywords, parser.value(option)) : keywords[0].value;
    if (!value) {
        throw UsageError{QString("--%1 takes one of %2, not \"%3\".")
                             .arg(option, listKeywords(keywords), parser.value(option))};
    }
    return *value;
}

Gutter gutterOption(const QCommandLineParser& parser, const QString& option) {
    if (!parser.isSet(option)) {
        return {};
    }
    const QStringList parts = parser.value(option).split(',');
    if (parts.size() > 2) {
        throw UsageError{"--" + option + " takes one number, or one for x and one for y, as in 4,10."};
    }
    return {integerValue(option, parts.front(), 0, limits::imageSide),
            integerValue(option, parts.back(), 0, limits::imageSide)};
}

Slicing slicingOption(const QCommandLineParser& parser) {
    requireFor(parser, {"margin", "spacing"}, parser.isSet("grid"), "--grid");
    if (!parser.isSet("grid")) {
        return {};
    }
    const QStringList sides = parser.value("grid").toLower().split('x');
    if (sides.size() > 2) {
        throw UsageError{"--grid takes a size such as 16x16."};
    }
    const auto side = [](const QString& text) { return integerValue("grid", text, 1, limits::imageSide); };
    return {Slicing::Kind::Grid,
            {{side(sides.front()), side(sides.back())},
             gutterOption(parser, "margin"),
             gutterOption(parser, "spacing")}};
}

void readKeys(const QCommandLineParser& parser, Recipe& recipe) {
    recipe.cornerIsKey =
        !parser.isSet("key") && (recipe.rule == Rule::Key || recipe.rule == Rule::AlphaAndKey);
    for (const QString& key : parser.values("key")) {
        if (key == "corner") {
            recipe.cornerIsKey = true;
        } else if (const std::optional<QRgb> colour = parseColour(key)) {
            recipe.keys.push_back(*colour);
        } else {
            throw UsageError{"--key takes a colour such as '#ff00ff', or corner, not \"" + key + "\"."};
        }
    }
}

Recipe recipeOption(const QCommandLineParser& parser) {
    Recipe recipe;
    const bool isSliceAlone = parser.isSet("source-slice") && !parser.isSet("rule");
    recipe.rule = isSliceAlone ? Rule::None : keywordOption(parser, "rule", ruleKeywords);
    requireFor(parser, {"alpha", "despeckle", "fill-holes", "feet", "fit", "grow"}, !isSliceAlone,
               "a --rule beside --source-slice, whose box it does not change");
    if (recipe.rule == Rule::Layer) {
        throw UsageError{"A source has one layer, so --rule layer has nothing to start from."};
    }
    requireFor(parser, {"key", "tolerance"}, recipe.usesKeys(), "--rule key, alpha+key or floor");
    requireFor(parser, {"floor"}, recipe.rule == Rule::Floor, "--rule floor");
    if (recipe.rule == Rule::Floor && !parser.isSet("floor")) {
        throw UsageError{"--rule floor needs the walkable frames, as in --floor 29,14."};
    }
    requireFor(parser, {"mask-image", "source-layer"}, recipe.readsPixels(), "a rule that reads pixels");
    requireFor(parser, {"mask-image"}, !parser.isSet("source-layer"), "to stand without --source-layer");

    recipe.alpha = integerOption(parser, "alpha", 0, 255);
    readKeys(parser, recipe);
    recipe.tolerance = integerOption(parser, "tolerance", 0, 255);
    for (const QString& frames : parser.values("floor")) {
        for (const QString& frame : frames.split(',')) {
            recipe.floorFrames.insert(FrameId{integerValue("floor", frame, 0, limits::framesInSheet)});
        }
    }
    recipe.maskImage = parser.isSet("mask-image") ? absolutePath(parser.value("mask-image")) : QString();
    recipe.artLayer = parser.value("source-layer");
    recipe.despeckle = integerOption(parser, "despeckle", 0, std::numeric_limits<int>::max());
    recipe.fillHoles = integerOption(parser, "fill-holes", 0, std::numeric_limits<int>::max());
    recipe.fit = keywordOption(parser, "fit", fitKeywords);
    recipe.grow = integerOption(parser, "grow", -limits::grow, limits::grow);
    recipe.keepsEdges = parser.isSet("keep-edges");
    recipe.feet = integerOption(parser, "feet", 1, limits::imageSide);
    for (const QString& text : parser.values("where")) {
        const std::optional<TagTest> test = TagTest::parse(text);
        if (!test) {
            throw UsageError{"--where takes KEY=VALUE, such as class=wall or collides=true, not \"" + text +
                             "\"."};
        }
        recipe.filter.only.push_back(*test);
    }
    return recipe;
}

Settings givenSettings(const QCommandLineParser& parser) {
    static constexpr auto options = std::to_array<Keyword<Setting>>({
        {Setting::Rule, "rule"},
        {Setting::Rule, "mask-image"},
        {Setting::Rule, "source-layer"},
        {Setting::Rule, "source-slice"},
        {Setting::Alpha, "alpha"},
        {Setting::Despeckle, "despeckle"},
        {Setting::FillHoles, "fill-holes"},
        {Setting::Fit, "fit"},
        {Setting::Grow, "grow"},
        {Setting::KeepsEdges, "keep-edges"},
        {Setting::Feet, "feet"},
        {Setting::Filter, "where"},
    });
    Settings given;
    for (const Keyword<Setting>& option : options) {
        given |= parser.isSet(option.word) ? option.value : Settings();
    }
    return given;
}

std::optional<MapChoice> mapChoiceOption(const QCommandLineParser& parser) {
    MapChoice choice{parser.values("map-layer")};
    for (const QString& option : parser.values("int-grid")) {
        std::set<int>& values = choice.intGrids[option.section('=', 0, 0)];
        for (const QString& value :
             option.contains('=') ? option.section('=', 1).split(',') : QStringList()) {
            values.insert(integerValue("int-grid", value, 1, std::numeric_limits<int>::max()));
        }
    }
    return choice == MapChoice() ? std::nullopt : std::optional(choice);
}

} // namespace

QList<QCommandLineOption> sourceOptions() {
    return {
        {"propose", "Take the slicing, the rule and a map's collision layers that the editor proposes. Other "
                    "options win."},
        {"grid", "Cut the image into tiles of this size. Without it, a plain image is one frame.", "WxH"},
        {"margin", "Pixels before the first tile, at the left and top.", "N|X,Y"},
        {"spacing", "Pixels between tiles.", "N|X,Y"},
        {"slice", "Cut by the best guess at a grid (guess), by separate sprites (islands), or not (whole).",
         "HOW"},
        {"map-layer",
         "A layer or group of a map that collides (default: the visible tile layers). Repeatable.", "NAME"},
        {"int-grid", "An LDtk IntGrid layer whose cells collide: these values, or all but 0. Repeatable.",
         "NAME[=V,V...]"},
        {"where",
         "Only tiles, objects and tile shapes with this class, name or property collide. Repeatable: any "
         "match counts.",
         "KEY=VALUE"},
        {"keep-tiles", "Also export the tiles' classes and properties, and which tile lies where in a map."},
        {"rule", "What is solid: alpha (the default), key, alpha+key, floor, shapes, full or none.", "RULE"},
        {"alpha", "Solid needs an alpha above this (default 0).", "N"},
        {"key", "An empty colour: '#rrggbb', or corner for the top-left pixel (the default). Repeatable.",
         "COLOUR"},
        {"tolerance", "Colours match when no channel differs by more than this.", "N"},
        {"floor", "For --rule floor: the walkable frames, whose colours are empty everywhere.", "N,N..."},
        {"mask-image", "Apply the rule to this image, of the same layout, instead of the art.", "FILE"},
        {"source-layer", "Apply the rule to this Aseprite layer, hidden or not.", "NAME"},
        {"source-slice",
         "Each frame's mask is the box of this Aseprite slice; with --rule, the box is added to that mask. "
         "Repeatable.",
         "NAME"},
        {"despeckle", "Drop islands of fewer pixels than this.", "N"},
        {"fill-holes", "Fill enclosed holes of fewer pixels than this.", "N"},
        {"feet",
         "Keep only the lowest N rows of each island of solid pixels, also of one that spans several tiles.",
         "N"},
        {"fit", "Replace each mask by its box, ellipse or hull, or by the union of its animation.", "SHAPE"},
        {"grow", "Grow by this many pixels; shrink if it is negative.", "N"},
        {"overhang", "Let masks reach outside their frames, where they would be cut off."},
        {"keep-edges",
         "Do not shrink at a frame's edges, so that tiles still meet. Always so for a map's tiles."},
    };
}

SourceOptions::SourceOptions(const QCommandLineParser& parser)
    : m_settings{slicingOption(parser), recipeOption(parser)}, m_mapChoice(mapChoiceOption(parser)),
      m_given(givenSettings(parser)), m_proposes(parser.isSet("propose")) {
    static constexpr auto keywords = std::to_array<Keyword<Slice>>(
        {{Slice::Guess, "guess"}, {Slice::Islands, "islands"}, {Slice::Whole, "whole"}});
    const QStringList slices = parser.values("source-slice");
    m_settings.slices = {slices.begin(), slices.end()};
    m_settings.overhangs =
        m_proposes && !parser.isSet("overhang") ? std::nullopt : std::optional(parser.isSet("overhang"));
    requireFor(parser, {"slice"}, !parser.isSet("grid"), "to stand without --grid");
    m_slice = parser.isSet("slice") ? keywordOption(parser, "slice", keywords) : Slice::AsGiven;
    if (m_slice != Slice::Islands) {
        return;
    }
    m_settings.slicing.kind = Slicing::Kind::Islands;
    const Recipe& recipe = m_settings.recipe;
    const bool tellsGround =
        recipe.rule == Rule::Key || recipe.rule == Rule::AlphaAndKey || parser.isSet("alpha");
    if (tellsGround && recipe.maskImage.isEmpty() && recipe.artLayer.isEmpty()) {
        m_settings.slicing.spriteRule = {recipe.rule == Rule::Floor ? Rule::Alpha : recipe.rule, recipe.alpha,
                                         recipe.keys, recipe.cornerIsKey, recipe.tolerance};
    }
}

SourceSettings SourceOptions::settingsFor(const Source& source, const QString& path) const {
    SourceSettings settings = givenFor(source, path);
    if (!m_proposes) {
        return settings;
    }
    const bool isSliced = m_slice != Slice::AsGiven || settings.slicing.kind != Slicing::Kind::Source;
    const SourceSettings proposed =
        SourceProposal::of(source, isSliced ? std::optional(settings.slicing) : std::nullopt).settings;
    settings.slicing = isSliced ? settings.slicing : proposed.slicing;
    settings.recipe = inheriting(withOnly(settings.recipe, m_given), proposed.recipe);
    return settings;
}

SourceSettings SourceOptions::givenFor(const Source& source, const QString& path) const {
    SourceSettings settings = m_settings;
    if (m_slice == Slice::AsGiven) {
        return settings;
    }
    if (!isSliceable(source)) {
        throw Refusal{{path, "It has frames of its own, so it cannot be sliced.", "Use it without --slice."}};
    }
    if (m_slice == Slice::Guess) {
        const std::vector<Grid> grids = guessGridsOfFile(*source.sheets[0]);
        if (grids.empty()) {
            throw Refusal{
                {path, "It is too small or too plain to guess a grid from.", "Name one with --grid."}};
        }
        if (grids.front() == Grid{source.sheets[0]->image.size()}) {
            printWarning({path, "It shows no grid, so it is one frame.",
                          "Name one with --grid, or use --slice islands."});
        }
        settings.slicing = {Slicing::Kind::Grid, grids.front()};
    }
    return settings;
}

void rejectSourceOptions(const QCommandLineParser& parser, const QString& kindOfInput) {
    for (const QCommandLineOption& option : sourceOptions()) {
        if (parser.isSet(option)) {
            throw UsageError{"--" + option.names().front() + " applies to sources, and this is " +
                             kindOfInput + '.'};
        }
    }
}

} // namespace hitmask::app::cli
