#include "ui/panels/generate_panel.hpp"

#include "editing/recipe_commands.hpp"
#include "model/base/limits.hpp"
#include "model/snapshot/recipe_input.hpp"
#include "ui/dialogs/file_filters.hpp"
#include "ui/look/icons.hpp"
#include "ui/widgets/choices.hpp"
#include "ui/widgets/key_swatches.hpp"
#include "ui/widgets/slider_box.hpp"

#include <QCheckBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QPushButton>

namespace hitmask::app {
namespace {

/// The entries of the input box. The art's layers follow, each as its own index.
enum InputChoice { visibleArt = -3, presentMaskImage, anotherMaskImage };

} // namespace

GeneratePanel::GeneratePanel(Editor& editor, ActionSet& actions, Prompts& prompts)
    : Panel(editor), m_prompts(prompts), m_controls(new QWidget), m_form(new QFormLayout(m_controls)),
      m_note(plainLabel({}, "muted")), m_noteButton(new QPushButton) {
    m_column->setContentsMargins(8, 2, 8, 6);
    m_form->setContentsMargins({});
    m_form->setVerticalSpacing(4);
    m_form->setHorizontalSpacing(8);
    m_form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    m_note->setWordWrap(true);
    m_noteButton->setFocusPolicy(Qt::TabFocus);
    m_column->addWidget(m_controls);
    m_column->addWidget(m_note);
    m_column->addWidget(m_noteButton, 0, Qt::AlignLeft);
    m_column->addStretch();
    connect(m_noteButton, &QPushButton::clicked, this, [this] {
        // A copy, since running it replaces it.
        const std::function<void()> action = m_noteAction;
        action();
    });

    m_scope =
        choiceBox(tr("Apply to"), tr("Whether the recipe is the sheet's, or that of the selected frames"));
    m_form->addRow(tr("Apply to"), m_scope);
    connect(m_scope, &QComboBox::activated, this,
            [this](int row) { m_editor.workspace.setEditsFrameRecipes(row == 1); });
    addRuleRows(actions);
    addCleanUpRows();
}

SliderBox* GeneratePanel::addSlider(const QString& name, SliderBox* slider, int Recipe::*value) {
    m_form->addRow(name, slider);
    m_sliders.emplace_back(slider, value);
    connect(slider, &SliderBox::valueChanged, this, [this, name, value](int wanted) {
        changeRecipe(
            m_editor, tr("Change %1").arg(name), [&](Recipe& recipe) { recipe.*value = wanted; }, name);
    });
    connect(slider, &SliderBox::released, &m_editor.document, &Document::endMerging);
    return slider;
}

void GeneratePanel::addRuleRows(ActionSet& actions) {
    m_rule = choiceBox(tr("Rule"), tr("Which pixels start out solid"));
    m_input = choiceBox(tr("Read from"), tr("The picture that the rule looks at: the art, one of its layers, "
                                            "or a collision image in the same layout"));
    m_baseLayer =
        choiceBox(tr("Start from"), tr("The layer whose masks, hand edits included, this one starts from"));
    m_floor = plainLabel({}, "muted");
    m_floorRow = holding(rowOf({actionButton(actions["tool.floor"]), m_floor, nullptr}));
    m_keys = new KeySwatches;
    m_keysRow = holding(rowOf({actionButton(actions["tool.picker"]), m_keys}));
    m_form->addRow(tr("Rule"), m_rule);
    m_form->addRow(tr("Read from"), m_input);
    m_form->addRow(tr("Start from"), m_baseLayer);
    m_form->addRow(tr("Floor"), m_floorRow);
    m_form->addRow(tr("Key colours"), m_keysRow);
    m_tolerance = addSlider(tr("Tolerance"),
                            new SliderBox(tr("Tolerance"),
                                          tr("Colours match when no channel differs by more than this"),
                                          {0, 128}, {0, 255}),
                            &Recipe::tolerance);
    m_alpha = addSlider(
        tr("Alpha"),
        new SliderBox(tr("Alpha"), tr("A pixel is solid when its alpha is above this"), {0, 254}, {0, 255}),
        &Recipe::alpha);

    connect(m_rule, &QComboBox::activated, this, [this] { chooseRule(m_editor, chosenIn<Rule>(m_rule)); });
    connect(m_input, &QComboBox::activated, this, &GeneratePanel::chooseInput);
    connect(m_baseLayer, &QComboBox::activated, this, [this] {
        changeRecipe(m_editor, tr("Change Starting Layer"),
                     [this](Recipe& recipe) { recipe.baseLayer = chosenIn<LayerId>(m_baseLayer); });
    });
    connect(m_keys, &KeySwatches::cornerRemoved, this, [this] {
        changeRecipe(m_editor, tr("Remove Key Colour"), [](Recipe& recipe) { recipe.cornerIsKey = false; });
    });
    connect(m_keys, &KeySwatches::keyRemoved, this, [this](QRgb key) {
        changeRecipe(m_editor, tr("Remove Key Colour"),
                     [key](Recipe& recipe) { std::erase(recipe.keys, key); });
    });
}

void GeneratePanel::addCleanUpRows() {
    constexpr SliderBox::Range anyArea = {0, std::numeric_limits<int>::max()};
    addSlider(tr("Despeckle"),
              new SliderBox(tr("Despeckle"), tr("Drop islands of fewer pixels than this"), {0, 64}, anyArea),
              &Recipe::despeckle);
    addSlider(tr("Fill holes"),
              new SliderBox(tr("Fill holes"), tr("Fill enclosed holes of fewer pixels than this"), {0, 256},
                            anyArea),
              &Recipe::fillHoles);
    m_fit = choiceBox(tr("Fit"), tr("Replace each frame's pixels with a simpler shape"));
    m_fit->addItems({tr("Exact pixels"), tr("Bounding box"), tr("Ellipse"), tr("Convex hull"),
                     tr("Union of the animation")});
    m_form->addRow(tr("Fit"), m_fit);
    addSlider(tr("Grow"),
              new SliderBox(tr("Grow"), tr("Grow by this many pixels; shrink if it is negative"), {-8, 8},
                            {-limits::grow, limits::grow}),
              &Recipe::grow);
    m_keepsEdges = described(new QCheckBox(tr("Keep tiles meeting")), tr("Keep tiles meeting"),
                             tr("Do not shrink at a frame's edges, so that no seam opens between tiles"));
    m_form->addRow(QString(), m_keepsEdges);

    connect(m_fit, &QComboBox::activated, this, [this](int row) {
        changeRecipe(m_editor, tr("Change Fit"),
                     [row](Recipe& recipe) { recipe.fit = static_cast<Fit>(row); });
    });
    connect(m_keepsEdges, &QCheckBox::clicked, this, [this](bool keeps) {
        changeRecipe(m_editor, tr("Change Shrinking at Edges"),
                     [keeps](Recipe& recipe) { recipe.keepsEdges = keeps; });
    });
}

void GeneratePanel::chooseInput() {
    const int choice = m_input->currentData().toInt();
    const QString artLayer = choice >= 0 ? m_input->currentText() : QString();
    QString maskImage = choice == presentMaskImage ? shownRecipe(m_editor).maskImage : QString();
    if (choice == anotherMaskImage) {
        const QString folder = QFileInfo(m_editor.workspace.sheet()->source.paths.value(0)).path();
        maskImage = m_prompts.chooseFile(tr("Choose a Collision Image"), folder, pictureFilter());
        const Result<QImage> picture = maskImage.isEmpty() ? QImage() : readPicture(maskImage);
        const Result<QImage> laidOut =
            picture ? inLayoutOf(*m_editor.workspace.sheet()->art, *picture, maskImage) : picture;
        if (!laidOut) {
            if (!maskImage.isEmpty()) {
                m_prompts.showError(tr("The collision image cannot be used."), laidOut.error());
            }
            refresh();
            return;
        }
        maskImage = absolutePath(maskImage);
    }
    changeRecipe(m_editor, tr("Change Rule's Picture"), [&](Recipe& recipe) {
        recipe.maskImage = maskImage;
        recipe.artLayer = artLayer;
    });
}

void GeneratePanel::refresh() {
    const Workspace& workspace = m_editor.workspace;
    const Sheet* sheet = workspace.sheet();
    m_controls->setEnabled(workspace.frame() && !workspace.layer().isLocked && !sheet->masksFrom);
    if (sheet == nullptr) {
        return;
    }
    const Recipe& recipe = shownRecipe(m_editor);
    const std::size_t selected = workspace.selectedFrames().size();
    showChoices(m_scope,
                {{tr("The whole sheet"), false},
                 {selected == 1 ? tr("The selected frame") : tr("%1 selected frames").arg(selected), true}},
                workspace.editsFrameRecipes());
    refreshRule(*sheet, recipe);
    refreshInput(*sheet, recipe);
    for (const auto& [slider, value] : m_sliders) {
        slider->showValue(recipe.*value);
    }
    m_fit->setCurrentIndex(static_cast<int>(recipe.fit));
    m_keepsEdges->setChecked(recipe.keepsEdges);
    m_form->setRowVisible(m_keepsEdges, recipe.grow < 0);
    refreshNote(*sheet, recipe);
}

void GeneratePanel::refreshRule(const Sheet& sheet, const Recipe& recipe) {
    std::vector<Choice> bases = layerChoices(m_editor.project());
    std::erase_if(bases, [&](const Choice& base) {
        const auto layer = static_cast<LayerId>(base.value.toInt());
        return recipe.rule == Rule::Layer ? layerDependsOn(sheet, layer, m_editor.workspace.layer().id)
                                          : layer == m_editor.workspace.layer().id;
    });
    std::vector<Choice> rules;
    for (const Keyword<Rule>& keyword : ruleKeywords) {
        const bool isOfNoUse = (keyword.value == Rule::Shapes && !sheet.art->shapes) ||
                               (keyword.value == Rule::Layer && bases.empty());
        if (!isOfNoUse || keyword.value == recipe.rule) {
            rules.push_back(ruleChoice(keyword.value));
        }
    }
    showChoices(m_rule, rules, static_cast<int>(recipe.rule));
    showChoices(m_baseLayer, bases, recipe.baseLayer ? static_cast<int>(*recipe.baseLayer) : -1);
    const std::size_t floor = recipe.floorFrames.size();
    m_floor->setText(floor == 0   ? tr("Click walkable tiles")
                     : floor == 1 ? tr("1 tile")
                                  : tr("%1 tiles").arg(floor));
    m_keys->showKeys(recipe.cornerIsKey ? cornerColour(sheet, recipe) : std::nullopt, recipe.keys);
    m_form->setRowVisible(m_baseLayer, recipe.rule == Rule::Layer);
    m_form->setRowVisible(m_floorRow, recipe.rule == Rule::Floor);
    m_form->setRowVisible(m_keysRow, recipe.usesKeys());
    m_form->setRowVisible(m_tolerance, recipe.usesKeys());
    m_form->setRowVisible(m_alpha, recipe.usesAlpha());
}

void GeneratePanel::refreshInput(const Sheet& sheet, const Recipe& recipe) {
    std::vector<Choice> inputs = {{tr("The art"), visibleArt}};
    int current = recipe.artLayer.isEmpty() ? visibleArt : anotherMaskImage;
    for (int layer = 0; std::cmp_less(layer, sheet.art->layers.size()); ++layer) {
        inputs.push_back({sheet.art->layers[layer].name, layer, lineIcon("layers")});
        current = current < 0 && inputs.back().text == recipe.artLayer ? layer : current;
    }
    if (!recipe.maskImage.isEmpty()) {
        inputs.push_back({QFileInfo(recipe.maskImage).fileName(), presentMaskImage, lineIcon("sheet")});
        current = presentMaskImage;
    }
    inputs.push_back({tr("A collision image…"), anotherMaskImage});
    showChoices(m_input, inputs, current);
    m_form->setRowVisible(m_input, recipe.readsPixels());
}

void GeneratePanel::refreshNote(const Sheet& sheet, const Recipe& recipe) {
    const Workspace& workspace = m_editor.workspace;
    QString note;
    QString offer;
    if (sheet.masksFrom) {
        note =
            tr("This sheet uses the masks of \"%1\".").arg(m_editor.snapshot().sheet(*sheet.masksFrom)->name);
        offer = tr("Use Its Own");
        m_noteAction = [this] {
            m_editor.editSheet(tr("Use Own Masks"), [](SheetEdit& edit) { edit.entry().masksFrom.reset(); });
        };
    } else if (workspace.layer().isLocked) {
        note = tr("This layer is locked.");
    } else if (workspace.frame() && sheet.hasOwnRecipe(workspace.layer().id, *workspace.frame())) {
        note = tr("This frame has a recipe of its own.");
        offer = tr("Use the Sheet's");
        m_noteAction = [this] { dropFrameRecipes(m_editor); };
    } else if (recipe.fit == Fit::AnimationUnion && sheet.playableAnimations().empty()) {
        note = tr("This sheet has no animation yet. Select frames, and add one in the Animations panel.");
    }
    m_note->setText(note);
    m_note->setVisible(!note.isEmpty());
    described(m_noteButton, offer, note)->setText(offer);
    m_noteButton->setVisible(!offer.isEmpty());
}

} // namespace hitmask::app
