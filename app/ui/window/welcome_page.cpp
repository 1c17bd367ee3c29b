#include "ui/window/welcome_page.hpp"

#include "ui/commands/project_commands.hpp"
#include "ui/widgets/controls.hpp"

#include <QDir>
#include <QListWidget>
#include <QPushButton>

namespace hitmask::app {

WelcomePage::WelcomePage(WindowParts& parts)
    : m_parts(parts), m_recentHeading(plainLabel(tr("Recent"), "heading")), m_recent(new QListWidget) {
    const auto button = [&](const QString& text, const char* id) {
        auto* made = new QPushButton(text);
        made->setAccessibleName(text);
        made->setToolTip(parts.actions[id]->toolTip());
        connect(made, &QPushButton::clicked, parts.actions[id], &QAction::trigger);
        return made;
    };
    QLabel* logo = plainLabel();
    logo->setPixmap(QIcon(":/icons/hitmask.svg").pixmap({96, 96}, devicePixelRatio()));
    QPushButton* open = button(tr("Open…"), "file.open");
    open->setProperty("role", "primary");
    m_recent->setAccessibleName(tr("Recent files"));
    m_recent->setTextElideMode(Qt::ElideMiddle);
    m_recent->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_recent->setFixedWidth(440);

    auto* column = new QVBoxLayout(this);
    column->setSpacing(10);
    column->addStretch(2);
    for (QWidget* line :
         std::initializer_list<QWidget*>{logo, plainLabel("Hitmask", "title"),
                                         plainLabel(tr("Pixel-perfect collision for 2D games"), "muted")}) {
        column->addWidget(line, 0, Qt::AlignHCenter);
    }
    column->addSpacing(12);
    column->addLayout(rowOf({nullptr, open, button(tr("Try the Sample"), "file.sample"),
                             button(tr("Play the Sample Level"), "file.sample-level"), nullptr},
                            8));
    column->addWidget(
        plainLabel(tr("Or drop a file here: an image, an atlas, or a Tiled, Aseprite or LDtk file."),
                   "muted"),
        0, Qt::AlignHCenter);
    column->addSpacing(12);
    column->addWidget(m_recentHeading, 0, Qt::AlignHCenter);
    column->addWidget(m_recent, 0, Qt::AlignHCenter);
    column->addStretch(3);

    // Some styles activate on a click, and others want two or Enter.
    const auto choose = [this](const QListWidgetItem* item) {
        if (isVisible()) {
            openFiles(m_parts, {item->data(Qt::UserRole).toString()});
        }
    };
    connect(m_recent, &QListWidget::itemClicked, this, choose);
    connect(m_recent, &QListWidget::itemActivated, this, choose);
}

void WelcomePage::showEvent(QShowEvent* /*event*/) {
    m_recent->clear();
    for (const QString& path : m_parts.preferences.recentFiles()) {
        const QFileInfo file(path);
        auto* item =
            new QListWidgetItem(file.fileName() + "  ·  " + QDir::toNativeSeparators(file.path()), m_recent);
        item->setData(Qt::UserRole, path);
        item->setTextAlignment(Qt::AlignCenter);
    }
    m_recent->setFixedHeight(m_recent->count() * m_recent->sizeHintForRow(0) + 4);
    m_recentHeading->setVisible(m_recent->count() > 0);
    m_recent->setVisible(m_recent->count() > 0);
}

} // namespace hitmask::app
