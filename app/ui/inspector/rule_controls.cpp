#include "ui/inspector/rule_controls.hpp"

#include "editing/commands/recipe_commands.hpp"
#include "formats/import/importers.hpp"
#include "ui/dialogs/file_filters.hpp"
#include "ui/inspector/key_rows.hpp"
#include "ui/look/icons.hpp"
#include "ui/widgets/choices.hpp"
#include "ui/widgets/slider_box.hpp"

#include <QFileInfo>
#include <QPushButton>

namespace hitmask::app {
namespace {

/// The entries of the input box. The art's layers follow, each as its own index.
enum InputChoice { ownArt = -3, presentMaskImage, anotherMaskImage };

} // namespace

RuleControls::RuleControls(Editor& editor, ActionSet& actions, Prompts& prompts, SettingRows& rows)
    : m_editor(editor), m_prompts(prompts), m_rows(rows),
      m_rule(choiceBox(tr("Rule"), tr("Which pixels start out solid"))),
      m_input(choiceBox(tr("Read from"), tr("The picture that the rule looks at: the art, one of its layers, "
                                            "or a collision image in the same layout"))),
      m_baseLayer(choiceBox(tr("Start from"),
                            tr("The layer whose masks, hand edits included, this one starts from"))),
      m_floor(plainLabel({}, "muted")),
      m_floorRow(holding(rowOf({actionButton(actions["tool.floor"]), m_floor, nullptr}))),
      m_floorTolerance(
          new SliderBox(tr("Tolerance"),
                        tr("A colour is floor when no channel differs from a floor tile's by more than this"),
                        {0, 128}, {0, 255})),
      m_keyNote(plainLabel({}, "muted")),
      m_keysRow(holding(rowOf({actionButton(actions["tool.picker"]), m_keyNote, nullptr}))),
      m_keys(new KeyRows(editor)),
      m_alpha(new SliderBox(tr("Alpha above"),
                            tr("A pixel is solid when its alpha is above this. The bars show how much of the "
                               "art has each alpha."),
                            {0, 254}, {0, 255})),
      m_proposal(linkButton(tr("Use the proposed threshold"),
                            tr("The highest usual threshold at which no frame loses most of its art"))),
      m_proposalRow(holding(rowOf({nullptr, m_proposal}))) {
    rows.add(tr("Rule"), m_rule, Setting::Rule);
    rows.add(tr("Read from"), m_input);
    rows.add(tr("Start from"), m_baseLayer);
    rows.add(tr("Floor"), m_floorRow);
    rows.add(tr("Tolerance"), m_floorTolerance);
    rows.add(tr("Key colours"), m_keysRow);
    rows.add({}, m_keys);
    rows.add(tr("Alpha above"), m_proposalRow, Setting::Alpha);
    rows.add({}, m_alpha);
    m_proposalRow->setFixedHeight(m_proposal->sizeHint().height() - 4);
    connectControls();
}

void RuleControls::connectControls() {
    connect(m_rule, &QComboBox::activated, this, [this] { chooseRule(m_editor, chosenIn<Rule>(m_rule)); });
    connect(m_input, &QComboBox::activated, this, &RuleControls::chooseInput);
    connect(m_baseLayer, &QComboBox::activated, this, [this] {
        changeRecipe(m_editor, tr("Change Starting Layer"),
                     [this](Recipe& recipe) { recipe.baseLayer = chosenIn<LayerId>(m_baseLayer); });
    });
    connect(m_floorTolerance, &SliderBox::valueChanged, this, [this](int value) {
        changeRecipe(
            m_editor, tr("Change Tolerance"), [value](Recipe& recipe) { recipe.setFloorTolerance(value); },
            "floor");
    });
    connect(m_alpha, &SliderBox::valueChanged, this, [this](int value) {
        changeRecipe(
            m_editor, tr("Change Alpha"), [value](Recipe& recipe) { recipe.alpha = value; }, "alpha");
    });
    connect(m_proposal, &QPushButton::clicked, this, [this] {
        changeRecipe(
            m_editor, tr("Change Alpha"),
            [value = *m_survey.levels()->proposedThreshold()](Recipe& recipe) { recipe.alpha = value; });
    });
    for (const SliderBox* slider : {m_floorTolerance, m_alpha}) {
        connect(slider, &SliderBox::released, &m_editor.document, &Document::endMerging);
    }
    connect(&m_survey, &AlphaSurvey::counted, this, &RuleControls::outdated);
}

bool RuleControls::isForOneSheet() const {
    const Workspace& workspace = m_editor.workspace;
    return workspace.recipeScope() == RecipeScope::Frames ||
           (workspace.recipeScope() == RecipeScope::Sheets && workspace.selectedSheets().size() == 1);
}

void RuleControls::chooseInput() {
    const int choice = m_input->currentData().toInt();
    const QString artLayer = choice >= 0 ? m_input->currentText() : QString();
    QString maskImage = choice == presentMaskImage ? shownRecipe(m_editor).maskImage : QString();
    if (choice == anotherMaskImage) {
        const QString folder = QFileInfo(m_editor.workspace.sheet()->source.paths.value(0)).path();
        maskImage = m_prompts.chooseFile(tr("Choose a Collision Image"), folder, pictureFilter());
        const Result<QImage> picture =
            maskImage.isEmpty() ? Result<QImage>(cancellation()) : readPicture(maskImage);
        if (!m_prompts.succeeded(picture ? inLayoutOf(*m_editor.workspace.sheet()->art, *picture, maskImage)
                                         : picture,
                                 tr("The collision image cannot be used."))) {
            emit outdated();
            return;
        }
        maskImage = absolutePath(maskImage);
    }
    changeRecipe(m_editor, tr("Change Rule's Picture"), [&](Recipe& recipe) {
        recipe.maskImage = maskImage;
        recipe.artLayer = artLayer;
    });
}

void RuleControls::show(const RecipeSummary& summary) {
    const Recipe& recipe = summary.shown;
    const bool isOneRule = !summary.hasMixedRules;
    const bool isMixed = summary.mixed.testFlag(Setting::Rule);
    const std::size_t floor = recipe.floorFrames.size();
    showRule(summary);
    showInput(summary);
    showAlpha(summary);
    m_floor->setText(isMixed      ? tr("Mixed")
                     : floor == 0 ? tr("Click walkable tiles")
                     : floor == 1 ? tr("1 tile")
                                  : tr("%1 tiles").arg(floor));
    m_floorTolerance->showValue(recipe.tolerance);
    m_keyNote->setText(isMixed ? tr("Mixed") : recipe.allKeys().empty() ? tr("Click a colour") : QString());
    m_keys->showKeys(recipe);

    m_rows.setShown(m_baseLayer, isOneRule && recipe.rule == Rule::Layer);
    m_rows.setShown(m_floorRow, isOneRule && recipe.rule == Rule::Floor);
    m_rows.setShown(m_floorTolerance, !isMixed && recipe.rule == Rule::Floor);
    m_rows.setShown(m_keysRow, isOneRule && recipe.usesKeys());
    m_rows.setShown(m_keys, !isMixed && recipe.usesKeys() && !recipe.allKeys().empty());
}

void RuleControls::showRule(const RecipeSummary& summary) {
    const Sheet& sheet = *m_editor.workspace.sheet();
    const Recipe& recipe = summary.shown;
    const LayerId current = m_editor.workspace.layer().id;
    std::vector<Choice> bases = layerChoices(m_editor.project());
    std::erase_if(bases, [&](const Choice& base) {
        const auto layer = static_cast<LayerId>(base.value.toInt());
        return recipe.rule == Rule::Layer ? layerDependsOn(sheet, sheet.layerRecipes, layer, current)
                                          : layer == current;
    });
    std::vector<Choice> rules;
    for (const Keyword<Rule>& keyword : ruleKeywords) {
        const bool isOfNoUse = (keyword.value == Rule::Shapes && (!sheet.art->shapes || !isForOneSheet())) ||
                               (keyword.value == Rule::Floor && !isForOneSheet()) ||
                               (keyword.value == Rule::Layer && bases.empty());
        if (!isOfNoUse || keyword.value == recipe.rule) {
            rules.push_back(ruleChoice(keyword.value));
        }
    }
    showChoices(m_rule, rules, summary.hasMixedRules ? QVariant() : static_cast<int>(recipe.rule));
    showChoices(m_baseLayer, bases,
                recipe.baseLayer && !summary.mixed.testFlag(Setting::Rule)
                    ? static_cast<int>(*recipe.baseLayer)
                    : QVariant());
    m_rule->setPlaceholderText(tr("Mixed"));
    m_baseLayer->setPlaceholderText(summary.mixed.testFlag(Setting::Rule) ? tr("Mixed") : tr("Nothing"));
}

void RuleControls::showInput(const RecipeSummary& summary) {
    const Recipe& recipe = summary.shown;
    const std::vector<ArtLayer>& layers = m_editor.workspace.sheet()->art->layers;
    std::vector<Choice> inputs = {{tr("The art"), ownArt}};
    QVariant current = recipe.artLayer.isEmpty() ? QVariant(ownArt) : QVariant();
    for (int layer = 0; std::cmp_less(layer, layers.size()); ++layer) {
        inputs.push_back({layers[layer].name, layer, lineIcon("layers")});
        current = current.isNull() && layers[layer].name == recipe.artLayer ? layer : current;
    }
    if (!recipe.maskImage.isEmpty() && isForOneSheet()) {
        inputs.push_back({QFileInfo(recipe.maskImage).fileName(), presentMaskImage, lineIcon("sheet")});
        current = presentMaskImage;
    }
    if (isForOneSheet()) {
        inputs.push_back({tr("A collision image…"), anotherMaskImage});
    }
    showChoices(m_input, inputs, summary.hasMixedInputs ? QVariant() : current);
    m_input->setPlaceholderText(summary.hasMixedInputs ? tr("Mixed") : recipe.artLayer);
    m_rows.setShown(m_input, !summary.hasMixedRules && recipe.readsPixels() &&
                                 (inputs.size() > 1 || m_input->currentIndex() < 0));
}

void RuleControls::showAlpha(const RecipeSummary& summary) {
    const Recipe& recipe = summary.shown;
    const bool isMixed = summary.mixed.testFlag(Setting::Alpha);
    const bool applies = recipe.usesAlpha() || summary.hasMixedRules;
    if (applies) {
        m_survey.follow(m_editor, recipe);
    }
    const std::optional<AlphaLevels>& levels = m_survey.levels();
    const std::optional<int> proposed = applies && levels ? levels->proposedThreshold() : std::nullopt;
    m_alpha->showValue(recipe.alpha, isMixed);
    // Wholly transparent pixels are never solid, so they are left out.
    std::vector<std::int64_t> counts =
        levels ? std::vector(levels->counts().begin(), levels->counts().end()) : std::vector<std::int64_t>(1);
    counts.front() = 0;
    m_alpha->showHistogram(std::move(counts), proposed);
    m_proposal->setText(tr("Soft art: use %1").arg(proposed.value_or(0)));
    m_rows.setShown(m_alpha,
                    applies && (!levels || levels->hasPartialAlpha() || recipe.alpha > 0 || isMixed));
    m_rows.setShown(m_proposalRow, !m_alpha->isHidden());
    m_proposal->setVisible(proposed && (*proposed != recipe.alpha || isMixed));
}

} // namespace hitmask::app
