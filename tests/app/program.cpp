#include "tests/app/program.h"

#include "simcore/base/text.h"

namespace aislelab {

void Program::start(QProcess& process, const Words& words, const char* program) const {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
        environment.remove(name);
    }
    QStringList arguments;
    std::ranges::transform(words, std::back_inserter(arguments), QString::fromStdString);
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(QString::fromStdString(folder.path().string()));
    process.start(program, arguments);
    ASSERT_TRUE(process.waitForStarted(-1)) << program;
}

Finished Program::finish(QProcess& process) {
    process.waitForFinished(-1);
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            process.readAllStandardOutput().toStdString(),
            process.readAllStandardError().toStdString()};
}

Finished Program::run(const std::string& line, const Words& more) const {
    Words words = split(line, ' ');
    words.insert(words.end(), more.begin(), more.end());
    QProcess process;
    start(process, words);
    return finish(process);
}

std::string Program::output_of(const std::string& line, const Words& more) {
    const Finished finished = run(line, more);
    EXPECT_EQ(finished.status, 0) << line << '\n' << finished.err;
    return finished.out;
}

void Program::store_sweep(const Words& more) {
    output_of(
        "sweep --db r.db --vary hunter.chase_speed=4,5 --nights 1,6 --personas novice --runs 3",
        more);
}

void Program::expect_refusal(int status, const std::string& cause, const std::string& line,
                             const Words& more) const {
    SCOPED_TRACE(line + " " + join(more, " "));
    const auto before = folder.fingerprint();
    const Finished finished = run(line, more);
    EXPECT_EQ(finished.status, status);
    // One line, which only an [import] to paste may follow.
    EXPECT_THAT(finished.err.substr(0, finished.err.find("To map them once")),
                testing::MatchesRegex("aislelab: [^\n]*\n"));
    EXPECT_THAT(finished.err, mentions(cause));
    EXPECT_EQ(finished.out, "");
    EXPECT_EQ(folder.fingerprint(), before);
}

}  // namespace aislelab
