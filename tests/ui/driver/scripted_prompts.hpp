#pragma once

#include "ui/dialogs/prompts.hpp"

namespace hitmask::app {

/// Answers the system's dialogs from a script. Without a next answer it cancels.
class ScriptedPrompts : public Prompts {
public:
    /// Each entry answers one file dialog.
    QList<QStringList> paths;
    QList<int> answers;
    std::optional<QColor> colour;

    QStringList questions;
    QStringList details;
    QList<Error> errors;

    QStringList chooseFiles(const QString& /*title*/, const QString& /*folder*/,
                            const QString& /*filter*/) override {
        return paths.isEmpty() ? QStringList() : paths.takeFirst();
    }
    QString chooseFile(const QString& title, const QString& folder, const QString& filter) override {
        return chooseFiles(title, folder, filter).value(0);
    }
    QString chooseFolder(const QString& title, const QString& folder) override {
        return chooseFile(title, folder, {});
    }
    QString chooseSavePath(const QString& title, const QString& suggestion, const QString& filter) override {
        return chooseFile(title, suggestion, filter);
    }
    std::optional<QColor> chooseColour(const QString& /*title*/, const QColor& /*current*/) override {
        return colour;
    }
    std::optional<int> ask(const QString& question, const QString& detail,
                           const QStringList& /*answers*/) override {
        questions.append(question);
        details.append(detail);
        return answers.isEmpty() ? std::nullopt : std::optional(answers.takeFirst());
    }
    void showError(const QString& /*headline*/, const Error& error) override { errors.append(error); }
};

} // namespace hitmask::app
