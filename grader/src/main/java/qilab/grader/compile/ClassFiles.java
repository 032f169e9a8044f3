package qilab.grader.compile;

import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;
import qilab.grader.compile.javac.Javac;

/** Undoes, in javac's class files, what was done to the sources. */
final class ClassFiles {
    private static final String PREFIX = Javac.PACKAGE + "/";

    private static final Remapper TO_DEFAULT_PACKAGE = new Remapper(Opcodes.ASM9) {
        @Override
        public String map(String name) {
            return name.startsWith(PREFIX) ? name.substring(PREFIX.length()) : name;
        }
    };

    private ClassFiles() {}

    static String name(byte[] classFile) {
        return new ClassReader(classFile).getClassName();
    }

    /** Moves a class, and its references to the others, into the default package, and names its source file. */
    static byte[] inDefaultPackage(byte[] classFile, String sourceFile) {
        ClassWriter writer = new ClassWriter(0);
        ClassVisitor renamer = new ClassRemapper(writer, TO_DEFAULT_PACKAGE) {
            @Override
            public void visitSource(@Nullable String source, @Nullable String debug) {
                super.visitSource(sourceFile, null);
            }
        };
        new ClassReader(classFile).accept(renamer, 0);
        return writer.toByteArray();
    }

    /** Changes nothing but the line numbers. */
    static byte[] withOwnLines(byte[] classFile, int[] ownLines) {
        ClassReader reader = new ClassReader(classFile);
        ClassWriter writer = new ClassWriter(reader, 0);
        ClassVisitor renumberer = new ClassVisitor(Opcodes.ASM9, writer) {
            @Override
            public MethodVisitor visitMethod(
                    int access,
                    String name,
                    String descriptor,
                    @Nullable String signature,
                    String @Nullable [] thrown) {
                return new MethodVisitor(api, super.visitMethod(access, name, descriptor, signature, thrown)) {
                    @Override
                    public void visitLineNumber(int line, Label start) {
                        super.visitLineNumber(ownLines[line], start);
                    }
                };
            }
        };
        reader.accept(renumberer, 0);
        return writer.toByteArray();
    }
}
