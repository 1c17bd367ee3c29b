#include "ui/inspector/recipe_form.hpp"

#include "editing/commands/recipe_commands.hpp"
#include "model/base/limits.hpp"
#include "ui/inspector/filter_button.hpp"
#include "ui/widgets/choices.hpp"
#include "ui/widgets/slider_box.hpp"

#include <QCheckBox>
#include <QPushButton>

namespace hitmask::app {

RecipeForm::RecipeForm(Editor& editor, ActionSet& actions, Prompts& prompts)
    : m_editor(editor), m_rows(new SettingRows(editor)), m_controls(holding(m_rows)),
      m_rule(editor, actions, prompts, *m_rows), m_note(plainLabel({}, "muted")),
      m_noteButton(new QPushButton) {
    addCleanUpRows();
    m_note->setWordWrap(true);
    m_note->setAccessibleName(tr("Recipe note"));
    m_noteButton->setFocusPolicy(Qt::TabFocus);
    m_noteButton->setProperty("role", "compact");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(6);
    column->addWidget(scopeButtons());
    column->addWidget(m_controls);
    column->addWidget(m_note);
    column->addWidget(m_noteButton, 0, Qt::AlignLeft);

    // A copy, since running it replaces it.
    connect(m_noteButton, &QPushButton::clicked, this, [this] { std::function<void()>{m_noteAction}(); });
    connect(&m_rule, &RuleControls::outdated, this, [this] {
        if (m_editor.workspace.sheet() != nullptr) {
            refresh();
        }
    });
}

QWidget* RecipeForm::scopeButtons() {
    m_scopes = {
        {RecipeScope::Project, segmentButton(tr("Project"), tr("Recipe of the project"),
                                             tr("Set this layer's recipe once, for every sheet"))},
        {RecipeScope::Sheets,
         segmentButton({}, tr("Recipe of the sheets"),
                       tr("Settings for the selected sheets, in place of the project's"))},
        {RecipeScope::Frames, segmentButton({}, tr("Recipe of the frames"),
                                            tr("Settings for the selected frames, in place of the sheet's"))},
    };
    QList<QToolButton*> buttons;
    for (const auto& [scope, button] : m_scopes) {
        buttons.append(button);
        connect(button, &QToolButton::clicked, this, [this, chosen = scope] {
            m_editor.workspace.setRecipeScope(chosen);
            showScope();
        });
    }
    return segmentsOf(buttons);
}

void RecipeForm::addSlider(const QString& name, SliderRow row) {
    m_rows->add(name, row.slider, row.setting);
    m_sliders.push_back(row);
    connect(row.slider, &SliderBox::valueChanged, this, [this, name, value = row.value](int wanted) {
        changeRecipe(
            m_editor, tr("Change %1").arg(name), [&](Recipe& recipe) { recipe.*value = wanted; }, name);
    });
    connect(row.slider, &SliderBox::released, &m_editor.document, &Document::endMerging);
}

void RecipeForm::addCleanUpRows() {
    constexpr SliderBox::Range anyArea = {0, std::numeric_limits<int>::max()};
    const QString pixels = tr(" px");
    m_filter = new FilterButton(m_editor);
    m_rows->add(tr("Tiles"), m_filter, Setting::Filter);
    addSlider(tr("Despeckle"), {new SliderBox(tr("Despeckle"), tr("Drop islands of fewer pixels than this"),
                                              {0, 64}, anyArea, pixels),
                                Setting::Despeckle, &Recipe::despeckle});
    addSlider(tr("Fill holes"),
              {new SliderBox(tr("Fill holes"), tr("Fill enclosed holes of fewer pixels than this"), {0, 256},
                             anyArea, pixels),
               Setting::FillHoles, &Recipe::fillHoles});
    addSlider(tr("Feet"),
              {new SliderBox(
                   tr("Feet"),
                   tr("For games seen from above: keep only the lowest rows of each object. 0 keeps all."),
                   {0, 32}, {0, limits::imageSide}, pixels),
               Setting::Feet, &Recipe::feet});
    m_fit = choiceBox(tr("Fit"), tr("Replace each frame's pixels with a simpler shape"));
    m_rows->add(tr("Fit"), m_fit, Setting::Fit);
    addSlider(tr("Grow"), {new SliderBox(tr("Grow"), tr("Grow by this many pixels; shrink if it is negative"),
                                         {-8, 8}, {-limits::grow, limits::grow}, pixels),
                           Setting::Grow, &Recipe::grow});
    m_keepsEdges = described(new QCheckBox(tr("Keep tiles meeting")), tr("Keep tiles meeting"),
                             tr("Do not shrink at a frame's edges, so that no seam opens between tiles"));
    m_rows->add(tr("Edges"), m_keepsEdges, Setting::KeepsEdges);

    connect(m_fit, &QComboBox::activated, this, [this] {
        changeRecipe(m_editor, tr("Change Fit"),
                     [fit = chosenIn<Fit>(m_fit)](Recipe& recipe) { recipe.fit = fit; });
    });
    connect(m_keepsEdges, &QCheckBox::clicked, this, [this](bool keeps) {
        changeRecipe(m_editor, tr("Change Shrinking at Edges"),
                     [keeps](Recipe& recipe) { recipe.keepsEdges = keeps; });
    });
}

void RecipeForm::refresh() {
    const Workspace& workspace = m_editor.workspace;
    const RecipeSummary summary = RecipeSummary::of(m_editor);
    const bool isBorrowed = workspace.sheet()->masksFrom && workspace.recipeScope() != RecipeScope::Project;
    m_controls->setEnabled(workspace.frame() && !workspace.layer().isLocked && !isBorrowed);
    showScope();
    m_rule.show(summary);
    showCleanUp(summary);
    m_rows->markOwn(summary.own);
    showNote(summary);
}

void RecipeForm::showScope() {
    const Workspace& workspace = m_editor.workspace;
    const std::size_t sheets = workspace.selectedSheets().size();
    const std::size_t frames = workspace.selectedFrames().size();
    m_scopes[RecipeScope::Sheets]->setText(sheets == 1 ? tr("Sheet") : tr("%1 sheets").arg(sheets));
    m_scopes[RecipeScope::Frames]->setText(frames <= 1 ? tr("Frame") : tr("%1 frames").arg(frames));
    for (const auto& [scope, button] : m_scopes) {
        showChecked(button, scope == workspace.recipeScope());
    }
}

void RecipeForm::showCleanUp(const RecipeSummary& summary) {
    const Recipe& recipe = summary.shown;
    const bool hasPixels = summary.hasMixedRules || recipe.rule != Rule::None;
    const bool hasShape = summary.hasMixedRules || (hasPixels && recipe.rule != Rule::Full);
    for (const auto& [slider, setting, value] : m_sliders) {
        slider->showValue(recipe.*value, summary.mixed.testFlag(setting));
        m_rows->setShown(slider, setting == Setting::Grow || setting == Setting::Feet ? hasPixels : hasShape);
    }
    const auto named = [](const QString& text, Fit fit) { return Choice{text, static_cast<int>(fit)}; };
    std::vector fits = {named(tr("Exact pixels"), Fit::Pixels), named(tr("Bounding box"), Fit::Box),
                        named(tr("Ellipse"), Fit::Ellipse), named(tr("Convex hull"), Fit::Hull)};
    const Sheet& sheet = *m_editor.workspace.sheet();
    if (recipe.fit == Fit::AnimationUnion || !sheet.animations.empty() || !sheet.art->animations.empty()) {
        fits.push_back(named(tr("Union of the animation"), Fit::AnimationUnion));
    }
    showChoices(m_fit, fits,
                summary.mixed.testFlag(Setting::Fit) ? QVariant() : static_cast<int>(recipe.fit));
    m_fit->setPlaceholderText(tr("Mixed"));
    showChecked(m_keepsEdges, recipe.keepsEdges, summary.mixed.testFlag(Setting::KeepsEdges));
    // Of any frame, or the rows would jump from one frame to the next.
    bool hasTags = !sheet.art->tags.empty() || recipe.rule == Rule::Shapes;
    sheet.frames.forEach(
        [&](FrameId, const FrameRecord& record) { hasTags |= !record.notes.tags.isEmpty(); });
    m_filter->show(summary);
    m_rows->setShown(m_filter, hasPixels && (hasTags || !recipe.filter.isEmpty()));
    m_rows->setShown(m_fit, hasShape || (hasPixels && recipe.fit != Fit::Pixels));
    m_rows->setShown(m_keepsEdges, hasPixels && (recipe.grow < 0 || summary.mixed.testFlag(Setting::Grow)));
}

void RecipeForm::showNote(const RecipeSummary& summary) {
    const Workspace& workspace = m_editor.workspace;
    const Sheet& sheet = *workspace.sheet();
    const RecipeScope scope = workspace.recipeScope();
    const int count = summary.exceptions;
    QString note;
    QString offer;
    m_noteAction = [this] { dropExceptions(m_editor); };
    if (sheet.masksFrom && scope != RecipeScope::Project) {
        note =
            tr("This sheet uses the masks of \"%1\".").arg(m_editor.snapshot().sheet(*sheet.masksFrom)->name);
        offer = tr("Use Its Own");
        m_noteAction = [this] {
            m_editor.editSheet(tr("Use Own Masks"), [](SheetEdit& edit) { edit.entry().masksFrom.reset(); });
        };
    } else if (workspace.layer().isLocked) {
        note = tr("This layer is locked.");
    } else if (count > 0 && scope == RecipeScope::Project) {
        note = count == 1 ? tr("1 sheet has settings of its own.")
                          : tr("%1 sheets have settings of their own.").arg(count);
        offer = tr("Reset to the Project's");
    } else if (count > 0) {
        note = count == 1 ? tr("1 frame has settings of its own.")
                          : tr("%1 frames have settings of their own.").arg(count);
        offer = tr("Reset to the Sheet's");
    } else if (summary.own) {
        offer = scope == RecipeScope::Frames ? tr("Use the Sheet's") : tr("Use the Project's");
        m_noteAction = [this, own = summary.own] { inheritSettings(m_editor, own); };
    }
    m_note->setText(note);
    m_note->setVisible(!note.isEmpty());
    described(m_noteButton, offer, note.isEmpty() ? tr("Inherit every setting again") : note)->setText(offer);
    m_noteButton->setVisible(!offer.isEmpty());
}

} // namespace hitmask::app
