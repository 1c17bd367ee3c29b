#include "ui/inspector/tag_form.hpp"

#include "editing/commands/tile_commands.hpp"
#include "model/base/unique_names.hpp"
#include "ui/look/icons.hpp"
#include "ui/look/theme.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/row_list.hpp"

#include <QLineEdit>

namespace hitmask::app {

namespace {

enum TagColumn { tagTextColumn, tagShareColumn, tagRemoveColumn, tagColumnCount };

} // namespace

TagForm::TagForm(Editor& editor, ActionSet& actions)
    : m_editor(editor), m_title(elidedLabel("heading")),
      m_list(new RowList(tr("Tags"), tagColumnCount, tagTextColumn)),
      m_field(
          described(new QLineEdit, tr("New tag"),
                    tr("A class such as ladder, or a property such as damage=2. The game can read them."))) {
    m_field->setPlaceholderText(tr("Add a class, or key=value"));
    m_title->setFixedHeight(20);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(3);
    column->addWidget(m_title);
    column->addWidget(m_list);
    column->addWidget(m_field);

    const auto begin = [this] {
        m_askedFor = m_editor.workspace.sheet()->id;
        m_editor.workspace.setFrame(*m_editor.workspace.frame());
        refresh();
        if (!m_field->hasFocus()) {
            m_formerFocus = window()->focusWidget();
        }
        m_field->setFocus();
    };
    actions.add({{.id = "tile.tag",
                  .text = tr("Add a &Tag"),
                  .shortcut = "Ctrl+T",
                  .run = begin,
                  .isEnabled = [this] { return m_editor.workspace.frame().has_value(); }}});
    const auto remove = [this](int row) {
        if (row >= 0) {
            tagFrames(m_editor, {m_shown[row].key, {}});
        }
    };
    connect(m_field, &QLineEdit::returnPressed, this, [this] {
        take(m_field->text(), {});
        m_field->clear();
        // A field takes the tools' keys for letters, and Ctrl+E for the end of its line.
        m_field->clearFocus();
        if (QWidget* former = std::exchange(m_formerFocus, nullptr);
            former != nullptr && former->isVisible()) {
            former->setFocus();
        }
    });
    connect(m_list, &RowList::rowRenamed, this,
            [this](int row, const QString& text) { take(text, QString(m_shown[row].key)); });
    connect(m_list, &RowList::deletePressed, this, [this, remove] { remove(m_list->currentRow()); });
    connect(
        m_list, &RowList::clicked, this,
        [remove](const QModelIndex& index) { remove(index.column() == tagRemoveColumn ? index.row() : -1); },
        Qt::QueuedConnection);
}

void TagForm::take(const QString& typed, const QString& formerKey) {
    const QString text = tidyName(typed, {});
    const std::optional<TagTest> tag = text.contains('=') ? TagTest::parse(text) : TagTest{classTag, text};
    if (tag && !text.isEmpty()) {
        tagFrames(m_editor, *tag, formerKey);
    } else if (!text.isEmpty()) {
        emit m_editor.notice(tr("A property needs a key, as in damage=2."));
    }
    refresh();
}

std::map<std::pair<QString, QString>, std::size_t> TagForm::countTags() const {
    std::map<std::pair<QString, QString>, std::size_t> counts;
    for (const int frame : m_editor.workspace.selectedFrames()) {
        const Tags tags = m_editor.workspace.sheet()->tags(frame);
        for (auto tag = tags.begin(); tag != tags.end(); ++tag) {
            ++counts[{tag.key(), *tag}];
        }
    }
    return counts;
}

void TagForm::refresh() {
    const Workspace& workspace = m_editor.workspace;
    const bool isOnFrames = !workspace.isOnMap() && workspace.frame() &&
                            workspace.selectedSheets().size() == 1 &&
                            workspace.recipeScope() != RecipeScope::Project;
    const auto counts = isOnFrames ? countTags() : decltype(countTags())();
    setVisible(isOnFrames &&
               (!counts.empty() || workspace.sheet()->art->isTileset || m_askedFor == workspace.sheet()->id));
    if (isHidden()) {
        return;
    }
    const std::size_t frames = workspace.selectedFrames().size();
    m_title->setText(frames == 1
                         ? tr("Tags of frame %1").arg(workspace.sheet()->art->frameName(*workspace.frame()))
                         : tr("Tags of %1 frames").arg(frames));
    constexpr std::size_t mostListed = 100;
    m_shown.clear();
    for (auto each = counts.begin(); each != counts.end() && m_shown.size() < mostListed; ++each) {
        m_shown.push_back({each->first.first, each->first.second});
    }
    m_list->showRows(static_cast<int>(m_shown.size()), -1, [&](QTreeWidgetItem& item, int row) {
        const TagTest& tag = m_shown[row];
        const std::size_t count = counts.at({tag.key, tag.value});
        item.setText(tagTextColumn, tag.text());
        item.setToolTip(tagTextColumn, plainToolTip(tr("%1\nDouble-click to change it.").arg(tag.text())));
        item.setText(tagShareColumn, count < frames ? tr("%1 of %2").arg(count).arg(frames) : QString());
        item.setForeground(tagShareColumn, palette().brush(roles::muted));
        item.setIcon(tagRemoveColumn, lineIcon("close"));
        item.setToolTip(tagRemoveColumn, tr("Take it away"));
    });
    constexpr int mostInView = 6;
    m_list->setVisible(!m_shown.empty());
    m_list->setFixedHeight(
        std::min(static_cast<int>(m_shown.size()), mostInView) * std::max(0, m_list->sizeHintForRow(0)) + 2);
}

} // namespace hitmask::app
