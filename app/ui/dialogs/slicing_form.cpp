#include "ui/dialogs/slicing_form.hpp"

#include "model/base/colour.hpp"
#include "model/base/limits.hpp"
#include "ui/widgets/choices.hpp"
#include "ui/widgets/gutter_field.hpp"

#include <QFormLayout>

namespace hitmask::app {
namespace {

template <typename Read>
bool differIn(const std::vector<SlicedPicture*>& pictures, Read read) {
    return std::ranges::any_of(
        pictures, [&](const SlicedPicture* each) { return read(*each) != read(*pictures.front()); });
}

Slicing::Kind slicingKindOf(const SlicedPicture& picture) {
    return picture.settings().slicing.kind;
}

QString summaryOf(const SlicedPicture& picture) {
    if (!picture.cut()) {
        return picture.cut().error().cause;
    }
    QStringList lines(frameCountInWords(**picture.cut()));
    std::ranges::transform((*picture.cut())->warnings, std::back_inserter(lines), &Error::cause);
    return lines.join('\n');
}

QString ruleNoteOf(const SlicedPicture& picture) {
    const Recipe& recipe = picture.settings().recipe;
    if (!picture.hasKey()) {
        return recipe.rule == Rule::Floor ? QObject::tr("Next, click the tiles that can be walked on.")
                                          : QString();
    }
    const QRgb key = recipe.keys.empty() ? picture.art().image.pixel(0, 0) : recipe.keys.front();
    const QString empty = recipe.tolerance > 0 ? QObject::tr("%1 and colours close to it are empty.")
                                               : QObject::tr("%1 is empty.");
    return empty.arg(colourName(key)) + QObject::tr(" Click the art to pick another colour.");
}

} // namespace

SlicingForm::SlicingForm(bool offersRule)
    : m_offersRule(offersRule), m_form(new QFormLayout(this)),
      m_kind(choiceBox(tr("Frames"), tr("How the picture is cut into frames"))),
      m_guess(choiceBox(tr("Guesses"), tr("Grids that fit the pixels, the likeliest first"))),
      m_width(numberBox(tr("Tile width"), tr("The width of one tile"), 1, limits::imageSide, tr(" px"))),
      m_height(numberBox(tr("Tile height"), tr("The height of one tile"), 1, limits::imageSide, tr(" px"))),
      m_margin(new GutterField(tr("Margin"), tr("Pixels left of the first tile"),
                               tr("Pixels above the first tile"))),
      m_spacing(new GutterField(tr("Spacing"), tr("Pixels between columns"), tr("Pixels between rows"))),
      m_summary(plainLabel()),
      m_rule(choiceBox(tr("Rule"), tr("Which pixels start out solid. This can be changed and tuned later."))),
      m_ruleNote(plainLabel({}, "muted")) {
    m_form->setContentsMargins({});
    m_form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    setMinimumWidth(fontMetrics().averageCharWidth() * 48);
    addGridRows();
    addRuleRows();
}

void SlicingForm::addGridRows() {
    m_kind->setPlaceholderText(tr("Mixed"));
    m_guess->setPlaceholderText(tr("Your own"));
    m_summary->setWordWrap(true);
    m_summary->setAccessibleName(tr("Summary"));
    m_form->addRow(tr("Frames"), m_kind);
    m_form->addRow(tr("Guesses"), m_guess);
    m_form->addRow(tr("Tile width"), m_width);
    m_form->addRow(tr("Tile height"), m_height);
    m_form->addRow(tr("Margin"), m_margin);
    m_form->addRow(tr("Spacing"), m_spacing);
    m_form->addRow(QString(), m_summary);

    connect(m_kind, &QComboBox::activated, this, [this] {
        changeEach([this](SlicedPicture& each) { each.slice(chosenIn<Slicing::Kind>(m_kind), each.grid()); });
    });
    connect(m_guess, &QComboBox::activated, this, [this](int row) {
        changeGrids([guess = m_pictures.front()->guesses()[row]](Grid& grid) { grid = guess; });
    });
    connect(m_width, &QSpinBox::valueChanged, this,
            [this](int width) { changeGrids([=](Grid& grid) { grid.tile.setWidth(width); }); });
    connect(m_height, &QSpinBox::valueChanged, this,
            [this](int height) { changeGrids([=](Grid& grid) { grid.tile.setHeight(height); }); });
    for (const auto& [field, gutter] : {std::pair(m_margin, &Grid::margin), {m_spacing, &Grid::spacing}}) {
        connect(field, &GutterField::edited, this,
                [this, part = gutter](std::optional<int> x, std::optional<int> y) {
                    changeGrids([=](Grid& grid) {
                        grid.*part = {x.value_or((grid.*part).x), y.value_or((grid.*part).y)};
                    });
                });
    }
}

void SlicingForm::addRuleRows() {
    m_rule->setPlaceholderText(tr("Mixed"));
    m_ruleNote->setWordWrap(true);
    m_form->addItem(new QSpacerItem(0, 12));
    m_form->addRow(tr("Rule"), m_rule);
    m_form->addRow(QString(), m_ruleNote);
    connect(m_rule, &QComboBox::activated, this, [this] {
        changeEach([rule = chosenIn<Rule>(m_rule)](SlicedPicture& each) { each.setRule(rule); });
    });
}

void SlicingForm::edit(std::vector<SlicedPicture*> pictures) {
    m_pictures = std::move(pictures);
    showSlicing();
    showRule();
}

void SlicingForm::pickKey(QPoint pixelOfFirst) {
    if (m_offersRule && !m_pictures.empty() && m_pictures.front()->hasKey()) {
        const QRgb colour = m_pictures.front()->art().image.pixel(pixelOfFirst);
        changeEach([colour](SlicedPicture& each) { each.setKey(colour); });
    }
}

void SlicingForm::focusOnGrid() {
    m_width->setFocus();
    m_width->selectAll();
}

void SlicingForm::changeEach(const std::function<void(SlicedPicture&)>& change) {
    for (SlicedPicture* picture : m_pictures) {
        change(*picture);
    }
    showSlicing();
    showRule();
    emit changed();
}

void SlicingForm::changeGrids(const std::function<void(Grid&)>& change) {
    changeEach([&](SlicedPicture& each) {
        Grid grid = each.grid();
        change(grid);
        each.slice(Slicing::Kind::Grid, grid);
    });
}

void SlicingForm::showSlicing() {
    std::vector<SlicedPicture*> plain = m_pictures;
    std::erase_if(plain, [](const SlicedPicture* each) { return !each->art().isSliceable; });
    const bool hasGrid = std::ranges::any_of(
        plain, [](const SlicedPicture* each) { return slicingKindOf(*each) == Slicing::Kind::Grid; });
    m_form->setRowVisible(m_kind, !plain.empty());
    m_form->setRowVisible(m_guess, hasGrid && m_pictures.size() == 1);
    for (QWidget* field : std::initializer_list<QWidget*>{m_width, m_height, m_margin, m_spacing}) {
        m_form->setRowVisible(field, hasGrid);
    }
    m_form->setRowVisible(m_summary, m_pictures.size() == 1);
    m_summary->setText(m_pictures.size() == 1 ? summaryOf(*m_pictures.front()) : QString());
    if (plain.empty()) {
        return;
    }

    const SlicedPicture& first = *plain.front();
    showChoices(m_kind,
                {{tr("A grid of tiles"), static_cast<int>(Slicing::Kind::Grid)},
                 {tr("One for each separate sprite"), static_cast<int>(Slicing::Kind::Islands)},
                 {tr("The whole picture as one"), static_cast<int>(Slicing::Kind::Source)}},
                differIn(plain, slicingKindOf) ? QVariant() : static_cast<int>(slicingKindOf(first)));
    const auto isMixed = [&](auto part) {
        return differIn(plain, [&](const SlicedPicture& each) { return part(each.grid()); });
    };
    std::vector<Choice> guesses;
    for (const Grid& guess : first.guesses()) {
        guesses.push_back({gridInWords(guess), gridInWords(guess)});
    }
    showChoices(m_guess, guesses, gridInWords(first.grid()));
    showValue(m_width, first.grid().tile.width(),
              isMixed([](const Grid& grid) { return grid.tile.width(); }));
    showValue(m_height, first.grid().tile.height(),
              isMixed([](const Grid& grid) { return grid.tile.height(); }));
    m_margin->showGutter(first.grid().margin, isMixed([](const Grid& grid) { return grid.margin.x; }),
                         isMixed([](const Grid& grid) { return grid.margin.y; }));
    m_spacing->showGutter(first.grid().spacing, isMixed([](const Grid& grid) { return grid.spacing.x; }),
                          isMixed([](const Grid& grid) { return grid.spacing.y; }));
}

void SlicingForm::showRule() {
    const bool isShown = m_offersRule && !m_pictures.empty();
    m_form->setRowVisible(m_rule, isShown);
    m_form->setRowVisible(m_ruleNote, isShown);
    if (!isShown) {
        return;
    }
    std::vector<Choice> rules;
    for (const Rule rule : {Rule::Alpha, Rule::Key, Rule::AlphaAndKey, Rule::Floor, Rule::Full, Rule::None}) {
        rules.push_back(ruleChoice(rule));
    }
    if (std::ranges::all_of(m_pictures, [](const SlicedPicture* each) { return bool(each->art().shapes); })) {
        rules.push_back(ruleChoice(Rule::Shapes));
    }
    if (m_pictures.front()->settings().recipe.rule == Rule::Layer) {
        rules.push_back(ruleChoice(Rule::Layer));
    }
    const auto ruleOf = [](const SlicedPicture& each) { return each.settings().recipe.rule; };
    const bool isMixed = differIn(m_pictures, ruleOf);
    showChoices(m_rule, rules, isMixed ? QVariant() : static_cast<int>(ruleOf(*m_pictures.front())));
    m_ruleNote->setText(isMixed ? QString() : ruleNoteOf(*m_pictures.front()));
}

} // namespace hitmask::app
