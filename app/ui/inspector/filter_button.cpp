#include "ui/inspector/filter_button.hpp"

#include "editing/commands/recipe_commands.hpp"
#include "model/levels/known_tags.hpp"
#include "ui/widgets/controls.hpp"

#include <QMenu>

namespace hitmask::app {

namespace {

QString testsInWords(const std::vector<TagTest>& tests) {
    QStringList words;
    for (const TagTest& test : tests) {
        words.append(test.key == classTag ? test.value : test.text());
    }
    return words.join(", ");
}

QString filterInWords(const TagFilter& filter) {
    const QString taken = filter.only.empty() ? QObject::tr("All") : testsInWords(filter.only);
    return filter.except.empty() ? taken : QObject::tr("%1 but %2").arg(taken, testsInWords(filter.except));
}

} // namespace

FilterButton::FilterButton(Editor& editor) : m_editor(editor) {
    setProperty("role", "field");
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setPopupMode(InstantPopup);
    setMenu(new QMenu(this));
    connect(menu(), &QMenu::aboutToShow, this, &FilterButton::fillMenu);
}

void FilterButton::show(const RecipeSummary& summary) {
    m_words = summary.mixed.testFlag(Setting::Filter) ? tr("Mixed") : filterInWords(summary.shown.filter);
    fitWords();
    described(this, tr("Tag filter"), tr("Which tiles and shapes collide, by their tags: %1").arg(m_words));
}

void FilterButton::fitWords() {
    constexpr int padding = 28;
    setText(plainCaption(fontMetrics().elidedText(m_words, Qt::ElideRight, width() - padding)));
}

void FilterButton::resizeEvent(QResizeEvent* /*event*/) {
    fitWords();
}

void FilterButton::fillMenu() {
    constexpr std::size_t mostListed = 60;
    const TagFilter filter = shownRecipe(m_editor).filter;
    std::vector<TagTest> tags = filter.only;
    addTests(tags, filter.except);
    addTests(tags, tagsIn(*m_editor.workspace.sheet()));
    tags.resize(std::min(tags.size(), mostListed));
    const auto choose = [this](const TagFilter& chosen) {
        changeRecipe(m_editor, tr("Change Tag Filter"), [&](Recipe& recipe) { recipe.filter = chosen; });
    };
    qDeleteAll(menu()->findChildren<QMenu*>());
    menu()->clear();
    menu()->addAction(tr("All"), [choose] { choose({}); });
    const auto offer = [&](const QString& title, std::vector<TagTest> TagFilter::*list,
                           std::vector<TagTest> TagFilter::*other) {
        QMenu* submenu = menu()->addMenu(title);
        for (const TagTest& tag : tags) {
            TagFilter toggled = filter;
            std::erase(toggled.*other, tag);
            const bool wasChosen = std::erase(toggled.*list, tag) > 0;
            if (!wasChosen) {
                (toggled.*list).push_back(tag);
            }
            QAction* action =
                submenu->addAction(plainCaption(tag.text()), [choose, toggled] { choose(toggled); });
            action->setCheckable(true);
            action->setChecked(wasChosen);
        }
    };
    offer(tr("Only"), &TagFilter::only, &TagFilter::except);
    offer(tr("All But"), &TagFilter::except, &TagFilter::only);
}

} // namespace hitmask::app
