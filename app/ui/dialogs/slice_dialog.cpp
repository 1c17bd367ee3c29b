#include "ui/dialogs/slice_dialog.hpp"

#include "model/base/colour.hpp"
#include "model/base/limits.hpp"
#include "model/recipes/pixel_rules.hpp"
#include "ui/canvas/art_view.hpp"
#include "ui/canvas/pixel_painting.hpp"
#include "ui/dialogs/dialog_buttons.hpp"
#include "ui/widgets/choices.hpp"

#include <QFileInfo>
#include <QFormLayout>

namespace hitmask::app {
namespace {

constexpr auto isLinkedProperty = "isLinked";

QString describeGrid(const Grid& grid) {
    QString text = QString("%1 x %2").arg(grid.tile.width()).arg(grid.tile.height());
    if (grid.margin != Gutter() || grid.spacing != Gutter()) {
        text += QObject::tr(", margin %1, spacing %2").arg(grid.margin.text(), grid.spacing.text());
    }
    return text;
}

} // namespace

SliceDialog::SliceDialog(QWidget* parent, Purpose purpose, SharedArt art, QString file,
                         SourceProposal proposal)
    : QDialog(parent), m_purpose(purpose), m_art(std::move(art)), m_file(std::move(file)),
      m_guesses(std::move(proposal.grids)), m_settings(std::move(proposal.settings)),
      m_view(new ArtView(
          [this](const QRect& area) {
              return ShownMask{m_mask.within(area), emptyProject().layers.front().colour};
          },
          [this](QPainter& painter, const QRect& area) { paintOverArt(painter, area); })),
      m_form(new QFormLayout), m_summary(plainLabel()),
      m_buttons(dialogButtons(*this, purpose == Purpose::Open ? tr("Open") : tr("Slice"))) {
    setWindowTitle(
        (purpose == Purpose::Open ? tr("Open %1") : tr("Slice %1")).arg(QFileInfo(m_file).fileName()));
    m_form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    m_summary->setWordWrap(true);
    m_summary->setAccessibleName(tr("Summary"));
    addGridRows();
    m_form->addRow(QString(), m_summary);
    if (purpose == Purpose::Open) {
        addRuleRows();
        takeRule();
    }
    takeSlicing();
    m_view->showImage(m_art->image);

    auto* side = new QVBoxLayout;
    side->setContentsMargins({});
    side->addLayout(m_form);
    side->addStretch();
    side->addWidget(m_buttons);
    QWidget* controls = holding(side);
    controls->setFixedWidth(fontMetrics().averageCharWidth() * 50);
    auto* row = new QHBoxLayout(this);
    row->setSpacing(12);
    row->addWidget(m_view, 1);
    row->addWidget(controls);
    resize(980, 560);
    m_width->setFocus();
    m_width->selectAll();
}

Gutter SliceDialog::GutterRow::value() const {
    return {x->value(), y->value()};
}

void SliceDialog::GutterRow::show(Gutter gutter) const {
    showValue(x, gutter.x);
    showValue(y, gutter.y);
    x->setProperty(isLinkedProperty, gutter.isUniform());
}

SliceDialog::GutterRow SliceDialog::addGutterRow(const QString& name, const QString& tipForX,
                                                 const QString& tipForY) {
    GutterRow row{numberBox(name, tipForX, 0, limits::imageSide, tr(" px")),
                  numberBox(tr("%1 y").arg(name), tipForY, 0, limits::imageSide, tr(" px"))};
    row.x->setPrefix(tr("x  "));
    row.y->setPrefix(tr("y  "));
    row.field = holding(rowOf({row.x, row.y}));
    m_form->addRow(name, row.field);
    // Most sheets have the same on both axes, so y follows x until it is given a value of its own.
    connect(row.x, &QSpinBox::valueChanged, this, [row](int value) {
        if (row.x->property(isLinkedProperty).toBool()) {
            showValue(row.y, value);
        }
    });
    connect(row.y, &QSpinBox::valueChanged, this,
            [row] { row.x->setProperty(isLinkedProperty, row.value().isUniform()); });
    return row;
}

void SliceDialog::addGridRows() {
    m_kind = choiceBox(tr("Frames"), tr("How the picture is cut into frames"));
    m_guess = choiceBox(tr("Guesses"), tr("Grids that fit the pixels, the likeliest first"));
    m_width = numberBox(tr("Tile width"), tr("The width of one tile"), 1, limits::imageSide, tr(" px"));
    m_height = numberBox(tr("Tile height"), tr("The height of one tile"), 1, limits::imageSide, tr(" px"));
    showChoices(m_kind,
                {{tr("A grid of tiles"), static_cast<int>(Slicing::Kind::Grid)},
                 {tr("One for each separate sprite"), static_cast<int>(Slicing::Kind::Islands)},
                 {tr("The whole picture as one"), static_cast<int>(Slicing::Kind::Source)}},
                static_cast<int>(m_settings.slicing.kind));
    for (const Grid& guess : m_guesses) {
        m_guess->addItem(describeGrid(guess));
    }
    m_guess->setPlaceholderText(tr("Your own"));

    m_form->addRow(tr("Frames"), m_kind);
    m_form->addRow(tr("Guesses"), m_guess);
    m_form->addRow(tr("Tile width"), m_width);
    m_form->addRow(tr("Tile height"), m_height);
    m_margin =
        addGutterRow(tr("Margin"), tr("Pixels left of the first tile"), tr("Pixels above the first tile"));
    m_spacing = addGutterRow(tr("Spacing"), tr("Pixels between columns"), tr("Pixels between rows"));
    const bool isGrid = m_settings.slicing.kind == Slicing::Kind::Grid;
    showGrid(isGrid || m_guesses.empty() ? m_settings.slicing.grid : m_guesses.front());

    connect(m_kind, &QComboBox::activated, this, &SliceDialog::takeSlicing);
    connect(m_guess, &QComboBox::activated, this, [this](int row) {
        showGrid(m_guesses[row]);
        takeSlicing();
    });
    for (QSpinBox* box : {m_width, m_height, m_margin.x, m_margin.y, m_spacing.x, m_spacing.y}) {
        connect(box, &QSpinBox::valueChanged, this, &SliceDialog::takeSlicing);
    }
}

void SliceDialog::addRuleRows() {
    m_rule =
        choiceBox(tr("Solid by"), tr("Which pixels start out solid. This can be changed and tuned later."));
    std::vector<Choice> rules;
    for (const Rule rule : {Rule::Alpha, Rule::Key, Rule::AlphaAndKey, Rule::Floor, Rule::Full, Rule::None}) {
        rules.push_back(ruleChoice(rule));
    }
    showChoices(m_rule, rules, static_cast<int>(m_settings.recipe.rule));
    m_ruleNote = plainLabel({}, "muted");
    m_ruleNote->setWordWrap(true);
    m_form->addItem(new QSpacerItem(0, 12));
    m_form->addRow(tr("Solid by"), m_rule);
    m_form->addRow(QString(), m_ruleNote);
    connect(m_rule, &QComboBox::activated, this, &SliceDialog::takeRule);
    connect(m_view, &ArtView::pixelClicked, this, &SliceDialog::pickKey);
}

void SliceDialog::showGrid(const Grid& grid) {
    showValue(m_width, grid.tile.width());
    showValue(m_height, grid.tile.height());
    m_margin.show(grid.margin);
    m_spacing.show(grid.spacing);
}

void SliceDialog::takeSlicing() {
    const Grid grid{{m_width->value(), m_height->value()}, m_margin.value(), m_spacing.value()};
    const auto kind = chosenIn<Slicing::Kind>(m_kind);
    m_settings.slicing = {kind, kind == Slicing::Kind::Grid ? grid : Grid()};
    const auto guess = std::ranges::find(m_guesses, grid);
    m_guess->setCurrentIndex(guess == m_guesses.end() ? -1 : static_cast<int>(guess - m_guesses.begin()));
    for (QWidget* field :
         std::initializer_list<QWidget*>{m_guess, m_width, m_height, m_margin.field, m_spacing.field}) {
        field->setEnabled(kind == Slicing::Kind::Grid);
        m_form->labelForField(field)->setEnabled(field->isEnabled());
    }

    const Result<SharedArt> cut = sliced(m_art, m_settings.slicing, m_file);
    m_sliced = cut ? *cut : nullptr;
    QStringList lines = {cut ? tr("1 frame") : cut.error().cause};
    if (cut && m_sliced->frameCount() > 1) {
        const QSize tiles = grid.tilesIn(m_art->image.size());
        lines[0] = tr("%1 frames").arg(m_sliced->frameCount()) +
                   (m_sliced->grid ? tr(", %1 by %2").arg(tiles.width()).arg(tiles.height()) : QString());
    }
    for (const Error& warning : cut ? m_sliced->warnings : std::vector<Error>()) {
        lines.append(warning.cause);
    }
    m_summary->setText(lines.join('\n'));
    m_buttons->buttons().front()->setEnabled(static_cast<bool>(cut));
    m_view->update();
}

void SliceDialog::takeRule() {
    Recipe& recipe = m_settings.recipe;
    recipe.rule = chosenIn<Rule>(m_rule);
    const bool hasKey = recipe.rule == Rule::Key || recipe.rule == Rule::AlphaAndKey;
    recipe.cornerIsKey = hasKey && recipe.keys.empty();
    if (hasKey) {
        const QRgb key = recipe.cornerIsKey ? m_art->image.pixel(0, 0) : recipe.keys.front();
        const QString empty =
            recipe.tolerance > 0 ? tr("%1 and colours close to it are empty.") : tr("%1 is empty.");
        m_ruleNote->setText(empty.arg(colourName(key)) + tr(" Click the art to pick another colour."));
    } else {
        m_ruleNote->setText(recipe.rule == Rule::Floor ? tr("Next, click the tiles that can be walked on.")
                                                       : QString());
    }
    const bool showsMask = hasKey || recipe.rule == Rule::Alpha;
    m_mask = {showsMask                   ? applyRule(m_art->image, recipe)
              : recipe.rule == Rule::Full ? fullBitmap(m_art->image.size())
                                          : Bitmap()};
    m_view->update();
}

void SliceDialog::pickKey(QPoint pixel) {
    if (m_settings.recipe.rule == Rule::Key || m_settings.recipe.rule == Rule::AlphaAndKey) {
        m_settings.recipe.keys = {opaque(m_art->image.pixel(pixel))};
        takeRule();
    }
}

void SliceDialog::paintOverArt(QPainter& painter, const QRect& area) const {
    if (!m_sliced) {
        return;
    }
    Stencil unused = Stencil::filled(area);
    for (const int frame : m_sliced->framesIn(area)) {
        unused.bitmap.fill(toCore(m_sliced->frames[frame].rect.translated(-area.topLeft())), false);
    }
    paintFill(painter, unused, QColor(0, 0, 0, 130));
    paintFrameGrid(painter, *m_sliced, area, QColor(0, 0, 0, 110), 3);
    paintFrameGrid(painter, *m_sliced, area, Qt::white);
}

} // namespace hitmask::app
